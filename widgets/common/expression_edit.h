#pragma once

#include "core/base/result.h"
#include "core/device/api/session.h"
#include "core/series/field_reference.h"

#include <QLineEdit>
#include <QPointer>

class QCompleter;
class QStringListModel;

namespace binnacle {

/// Takes the name of a field or an expression. It completes the word at the cursor, and underlines a mistake.
class ExpressionEdit final : public QLineEdit {
    Q_OBJECT

public:
    ExpressionEdit();

    /// The names that are completed and checked are this session's, which may be null.
    void setSession(const Session *session);
    /// Returns the field of the session, or the first mistake. A name that a log does not have is a mistake.
    [[nodiscard]] Result<FieldReference> field() const;

signals:
    /// The user has pressed Enter, left the field, or taken a completion.
    void committed();

protected:
    void focusInEvent(QFocusEvent *event) override;

private:
    struct Mistake {
        QString message;
        qsizetype position = 0;
    };

    void listNames();
    [[nodiscard]] std::optional<Mistake> mistake() const;
    [[nodiscard]] qsizetype wordStart() const;
    void offerCompletions();
    void complete(const QString &name);
    void markMistake();

    QPointer<const Session> m_session;
    QStringListModel *m_names;
    QCompleter *m_completer;
};

} // namespace binnacle
