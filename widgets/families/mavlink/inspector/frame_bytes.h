#pragma once

#include "core/families/mavlink/models/message_model.h"

#include <QWidget>

namespace binnacle::mavlink {

/// Shows a frame in hex, with each field's bytes marked and the chosen field picked out.
class FrameBytes final : public QWidget {
    Q_OBJECT

public:
    FrameBytes();

    /// An empty frame hides the widget.
    void setFrame(InspectedFrame frame);
    /// Returns "header", a field's name, "CRC" or "signature".
    [[nodiscard]] QString nameOfByte(std::size_t offset) const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] const FieldDefinition *fieldAt(std::size_t offset) const;
    [[nodiscard]] QRect boxOf(std::size_t offset) const;
    void fitHeight();

    InspectedFrame m_frame;
};

} // namespace binnacle::mavlink
