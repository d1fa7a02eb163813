#pragma once

#include "core/log/export/export.h"
#include "core/platform/output_file.h"

#include <QTemporaryDir>

namespace binnacle {

/// Letters, digits, '-' and '_' only, so that no robot or definition file can steer a path.
QString safeFileName(const QString &text);

/// Writes an export to one file, or to a folder of them. Nothing appears there before `commit()`.
class ExportTarget {
public:
    static Result<ExportTarget> open(const ExportRequest &request);

    /// `fileName` counts only in a folder.
    Result<> append(ByteView bytes, const QString &fileName = {});
    /// Returns how many older files a folder holds beside the new ones.
    Result<qsizetype> commit();
    [[nodiscard]] bool hasReaderLeft() const { return m_file && m_file->hasReaderLeft(); }

private:
    Result<qsizetype> commitFolder();

    QString m_path;
    std::optional<OutputFile> m_file;
    std::unique_ptr<QTemporaryDir> m_draft;
};

} // namespace binnacle
