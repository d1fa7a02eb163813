#pragma once

#include "core/base/stored_format.h"

#include <QJsonArray>
#include <QThreadPool>

namespace binnacle::helm {

/// Represents a short list that is kept between runs, in a file of its own, for every panel that shows it.
class KeptList : public QObject {
    Q_OBJECT

public:
    KeptList(QString path, StoredFormat format, QString listName, QObject *parent = nullptr);

    static KeptList &keyRing();
    static KeptList &results();

    [[nodiscard]] const QJsonArray &items() const { return m_items; }
    /// `edit` is made to the items, and again, off the GUI thread, to the file, which another window may have changed.
    void change(const std::function<void(QJsonArray &)> &edit);
    void clear();
    [[nodiscard]] Bytes fileContent() const { return m_format.write({{m_listName, m_items}}); }

signals:
    void changed();
    void failed(const QString &reason);

private:
    [[nodiscard]] Result<QJsonArray> readItems() const;

    QString m_path;
    StoredFormat m_format;
    QString m_listName;
    QJsonArray m_items;
    QThreadPool m_writer;
};

} // namespace binnacle::helm
