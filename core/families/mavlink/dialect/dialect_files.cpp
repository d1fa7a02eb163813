#include "core/families/mavlink/dialect/dialect_files.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QDateTime>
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

    /// Connecting reads the same paths again on the GUI thread, where parsing them anew would be felt.
    std::optional<std::vector<Attachment>> findUnchanged(const QStringList &paths)
    {
        const std::scoped_lock lock(m_mutex);
        const bool isUnchanged = paths == m_paths && versionsOf(m_versions.keys()) == m_versions;
        return isUnchanged ? std::optional(m_filesOfPaths) : std::nullopt;
    }

    void keepFiles(const QStringList &paths, const QStringList &readPaths, const std::vector<Attachment> &files)
    {
        const std::scoped_lock lock(m_mutex);
        m_paths = paths;
        m_versions = versionsOf(paths + readPaths);
        m_filesOfPaths = files;
    }

private:
    using Versions = QMap<QString, std::pair<QDateTime, qint64>>;

    static Versions versionsOf(const QStringList &paths)
    {
        Versions versions;
        for (const QString &path : paths)
            versions[path] = {QFileInfo(path).lastModified(), QFileInfo(path).size()};
        return versions;
    }

    QStringList m_paths;
    Versions m_versions;
    std::vector<Attachment> m_filesOfPaths;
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
        readPaths << path;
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
            // The built-in definitions stand in for the official files that nearly every dialect includes.
            static const QStringList builtIn{u"minimal.xml"_s, u"standard.xml"_s, u"common.xml"_s,
                                             u"ardupilotmega.xml"_s};
            if (!QFileInfo(included).isFile() && builtIn.contains(QFileInfo(included).fileName()))
                continue;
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

    /// A folder with the official set holds dialects that clash. Its all.xml, or else the widest usual one, goes first,
    /// and of the other files those that agree with it.
    Result<> visitFolder(const QDir &folder)
    {
        QStringList names = folder.entryList({u"*.xml"_s}, QDir::Files, QDir::Name);
        if (names.isEmpty())
            return fail(Text::tr("%1 holds no XML files").arg(folder.path()));
        const QString gatherer = names.contains(u"all.xml") ? u"all.xml"_s : u"ardupilotmega.xml"_s;
        const bool isOfficial = names.removeOne(gatherer);
        if (isOfficial)
            names.prepend(gatherer);

        for (const QString &name : std::as_const(names)) {
            const std::size_t knownCount = files.size();
            const std::set<QString> visitedBefore = m_visited;
            if (Result<> visited = visit(folder.filePath(name)); !visited)
                return visited;
            if (isOfficial && name != gatherer && clashesFrom(knownCount)) {
                files.resize(knownCount);
                attachments.resize(knownCount);
                m_visited = visitedBefore;
            }
        }
        return {};
    }

    std::vector<DialectFile> files;
    std::vector<Attachment> attachments;
    QStringList readPaths;

private:
    [[nodiscard]] bool clashesFrom(std::size_t firstNewFile) const
    {
        std::map<std::uint32_t, const MessageDefinition *> byId;
        std::map<std::string_view, const MessageDefinition *> byName;
        for (std::size_t place = 0; place < files.size(); ++place) {
            for (const MessageDefinition &message : files[place].messages) {
                const MessageDefinition *sameId = byId.try_emplace(message.id, &message).first->second;
                const MessageDefinition *sameName = byName.try_emplace(message.name, &message).first->second;
                if (place >= firstNewFile && !(sameId->hasSameLayout(message) && sameName->hasSameLayout(message)))
                    return true;
            }
        }
        return false;
    }
    std::set<QString> m_visited;
    std::size_t m_totalBytes = 0;
};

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
    if (std::optional<std::vector<Attachment>> known = DialectMemo::instance().findUnchanged(paths))
        return *known;
    IncludeWalker walker;
    for (const QString &path : paths) {
        if (const Result<> visited = QFileInfo(path).isDir() ? walker.visitFolder(path) : walker.visit(path); !visited)
            return errorOf(visited);
    }
    if (walker.files.empty())
        return {};
    return Dialect::compile(std::move(walker.files)).map([&](const std::shared_ptr<const Dialect> &dialect) {
        DialectMemo::instance().keep(walker.attachments, dialect);
        DialectMemo::instance().keepFiles(paths, walker.readPaths, walker.attachments);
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
                         home + u"/.pyenv/versions/*"_s,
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
