#include "core/log/source/archive.h"

#include "core/base/text.h"

#include <archive.h>
#include <archive_entry.h>

namespace binnacle {

namespace {

constexpr int archiveFileLimit = 1000;

class ArchiveReader {
public:
    explicit ArchiveReader(const QString &path)
        : m_path(path)
    {
        archive_read_support_filter_gzip(m_archive.get());
        archive_read_support_filter_xz(m_archive.get());
        archive_read_support_format_zip(m_archive.get());
        archive_read_support_format_tar(m_archive.get());
        archive_read_support_format_raw(m_archive.get());
        m_isOpen =
            archive_read_open_filename(m_archive.get(), QFile::encodeName(path).constData(), 1 << 16) == ARCHIVE_OK;
    }

    /// Moves on to the next file, past folders and the extra files that macOS adds.
    bool next()
    {
        while (m_isOpen && ++m_entryCount <= archiveFileLimit) {
            if (const int status = archive_read_next_header(m_archive.get(), &m_entry);
                status != ARCHIVE_OK && status != ARCHIVE_WARN)
                return false;
            if (archive_entry_filetype(m_entry) == AE_IFREG && !name().contains(u"__MACOSX/"))
                return true;
        }
        return false;
    }

    [[nodiscard]] QString name() const { return printable(QString::fromUtf8(archive_entry_pathname(m_entry))); }

    [[nodiscard]] tl::unexpected<Error> failure() const
    {
        const char *cause = archive_error_string(m_archive.get());
        return fail(cause ? Text::tr("Cannot unpack %1: %2").arg(m_path, QString::fromUtf8(cause))
                          : Text::tr("%1 holds no file").arg(m_path));
    }

    Result<std::shared_ptr<LogFile>> unpack()
    {
        Result<std::shared_ptr<LogFile>> file = LogFile::makeTemporary(m_path);
        for (std::uint64_t claimedBytes = archive_entry_size(m_entry); file;) {
            if (std::max(m_unpackedBytes, claimedBytes) > unpackedLimitBytes)
                return fail(Text::tr("%1 unpacks to more than %2 GiB. Unpack it yourself, and open the log in it.")
                                .arg(m_path, QString::number(unpackedLimitBytes >> 30)));
            const void *data = nullptr;
            std::size_t count = 0;
            la_int64_t offset = 0;
            const int status = archive_read_data_block(m_archive.get(), &data, &count, &offset);
            if (status < ARCHIVE_OK && (*file)->size() == 0)
                return failure();
            if (status < ARCHIVE_OK)
                (*file)->caveats << Text::tr("The archive is cut short or damaged, so the log may lack its end.");
            if (status != ARCHIVE_OK)
                break;
            m_unpackedBytes += count;
            if (const Result<> written = (*file)->append({static_cast<const std::uint8_t *>(data), count}); !written)
                return errorOf(written);
        }
        return file;
    }

private:
    QString m_path;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
    archive_entry *m_entry = nullptr;
    bool m_isOpen = false;
    int m_entryCount = 0;
    std::uint64_t m_unpackedBytes = 0;
};

} // namespace

bool isArchive(const LogFile &file)
{
    const Bytes head = file.read(0, 5);
    return std::ranges::any_of(std::array{"\x1F\x8B\x08", "\xFD\x37zXZ", "PK\x03\x04"},
                               [&head](const char *signature) { return asText(head).starts_with(signature); });
}

Result<std::shared_ptr<Log>>
openLogInArchive(const QString &path,
                 const std::function<Result<std::shared_ptr<Log>>(const std::shared_ptr<LogFile> &)> &open)
{
    ArchiveReader reader(path);
    std::optional<Error> refusal;
    for (int place = 0; reader.next(); ++place) {
        const Result<std::shared_ptr<LogFile>> file = reader.unpack();
        if (!file)
            return errorOf(file);
        Result<std::shared_ptr<Log>> log = open(*file);
        if (!log) {
            refusal = log.error();
            continue;
        }
        if (const QString name = reader.name(); place > 0 || reader.next())
            (*file)->caveats << Text::tr("The archive holds several files. Its first log, %1, is shown.").arg(name);
        return log;
    }
    return refusal ? tl::unexpected(*refusal) : reader.failure();
}

} // namespace binnacle
