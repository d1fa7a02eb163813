#include "core/mavlink/dialect_files.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>

#include <mutex>
#include <set>

namespace binnacle::mavlink {

namespace {

constexpr qint64 dialectFileLimitBytes = 8 << 20;
constexpr std::size_t dialectTotalLimitBytes = 32 << 20;
constexpr std::size_t dialectFileCountLimit = 256;

/// A log's reader, its tracker and a simulator all ask for the same dialect in turn, so the last one is kept.
class DialectMemo {
public:
    static DialectMemo &instance()
    {
        static DialectMemo memo;
        return memo;
    }

    std::shared_ptr<const Dialect> find(const std::vector<Attachment> &files)
    {
        const std::scoped_lock lock(m_mutex);
        return files == m_files ? m_dialect : nullptr;
    }

    std::shared_ptr<const Dialect> keep(const std::vector<Attachment> &files,
                                        const std::shared_ptr<const Dialect> &dialect)
    {
        const std::scoped_lock lock(m_mutex);
        m_files = files;
        return m_dialect = dialect;
    }

private:
    std::mutex m_mutex;
    std::vector<Attachment> m_files;
    std::shared_ptr<const Dialect> m_dialect;
};

class IncludeWalker {
public:
    Result<> visit(const QString &path)
    {
        const QFileInfo info(path);
        if (info.exists() && !m_visited.insert(info.canonicalFilePath()).second)
            return {};
        Result<Bytes> content = readFile(path, dialectFileLimitBytes);
        if (!content)
            return errorOf(content);
        m_totalBytes += content->size();
        if (m_visited.size() > dialectFileCountLimit || m_totalBytes > dialectTotalLimitBytes)
            return fail(Text::tr("%1: the definitions run to more than %2 files or %3 MiB")
                            .arg(path)
                            .arg(dialectFileCountLimit)
                            .arg(dialectTotalLimitBytes >> 20));
        Result<DialectFile> file = DialectFile::parse(path, *content);
        if (!file)
            return errorOf(file);
        for (const DialectFile::Include &include : file->includes) {
            const QString included = QDir::cleanPath(info.dir().filePath(include.path));
            if (!QFileInfo(included).isFile())
                return fail(Text::tr("%1:%2: it includes %3, which is missing")
                                .arg(path, QString::number(include.line), included));
            if (Result<> visited = visit(included); !visited)
                return visited;
        }
        files.push_back(std::move(*file));
        attachments.push_back({info.fileName(), SharedBytes(std::move(*content))});
        return {};
    }

    std::vector<DialectFile> files;
    std::vector<Attachment> attachments;

private:
    std::set<QString> m_visited;
    std::size_t m_totalBytes = 0;
};

// The official folder holds dialects that clash. Its all.xml, or else the widest usual one, gathers those that do not.
Result<QStringList> filesMeantBy(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return QStringList{path};
    const QDir folder(path);
    for (const QString &gatherer : {u"all.xml"_s, u"ardupilotmega.xml"_s}) {
        if (folder.exists(gatherer))
            return QStringList{folder.filePath(gatherer)};
    }
    QStringList paths;
    for (const QString &name : folder.entryList({u"*.xml"_s}, QDir::Files, QDir::Name))
        paths << folder.filePath(name);
    if (paths.isEmpty())
        return fail(Text::tr("%1 holds no XML files").arg(path));
    return paths;
}

QStringList expandWildcards(const QString &pattern)
{
    QStringList found{u"/"_s};
    for (const QString &part : pattern.split(u'/', Qt::SkipEmptyParts)) {
        for (const QDir folder : std::exchange(found, {})) {
            const QStringList names =
                part.contains(u'*') ? folder.entryList({part}, QDir::Dirs | QDir::NoDotAndDotDot) : QStringList{part};
            for (const QString &name : names) {
                if (folder.exists(name))
                    found << folder.filePath(name);
            }
        }
    }
    return found;
}

} // namespace

Result<std::vector<Attachment>> readDialectFiles(const QStringList &paths)
{
    IncludeWalker walker;
    for (const QString &path : paths) {
        const Result<QStringList> meant = filesMeantBy(path);
        if (!meant)
            return errorOf(meant);
        for (const QString &file : *meant) {
            if (const Result<> visited = walker.visit(file); !visited)
                return errorOf(visited);
        }
    }
    if (walker.files.empty())
        return {};
    return Dialect::compile(std::move(walker.files)).map([&walker](const std::shared_ptr<const Dialect> &dialect) {
        DialectMemo::instance().keep(walker.attachments, dialect);
        return walker.attachments;
    });
}

Result<std::shared_ptr<const Dialect>> dialectFor(const std::vector<Attachment> &attachments)
{
    std::vector<Attachment> xmlFiles = attachments;
    std::erase_if(xmlFiles, [](const Attachment &attachment) { return attachment.isSecret; });
    if (xmlFiles.empty())
        return Dialect::builtIn();
    if (std::shared_ptr<const Dialect> known = DialectMemo::instance().find(xmlFiles))
        return known;
    std::vector<DialectFile> files;
    for (const Attachment &attachment : xmlFiles) {
        Result<DialectFile> file = DialectFile::parse(attachment.name, *attachment.content);
        if (!file)
            return errorOf(file);
        files.push_back(std::move(*file));
    }
    return Dialect::compile(std::move(files)).map([&xmlFiles](const std::shared_ptr<const Dialect> &dialect) {
        return DialectMemo::instance().keep(xmlFiles, dialect);
    });
}

QStringList findPymavlinkDefinitions()
{
    const QString home = QDir::homePath();
    QStringList prefixes{qEnvironmentVariable("VIRTUAL_ENV"),
                         qEnvironmentVariable("CONDA_PREFIX"),
                         home + u"/.local"_s,
                         home + u"/.local/pipx/venvs/*"_s,
                         home + u"/.local/share/pipx/venvs/*"_s,
                         home + u"/venv-ardupilot"_s,
                         u"/usr/local"_s,
                         u"/usr"_s};
    prefixes.removeAll(QString());
    QStringList folders;
    for (const QString &prefix : std::as_const(prefixes)) {
        for (const QString &place : {u"message_definitions/v1.0"_s, u"dialects/v20"_s})
            folders << expandWildcards(prefix + u"/lib/python3*/*-packages/pymavlink/"_s + place);
    }
    folders.removeIf([](const QString &folder) { return !QDir(folder).exists(u"common.xml"_s); });
    return folders;
}

} // namespace binnacle::mavlink
