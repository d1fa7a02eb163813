#include "core/log/bookmarks/bookmark_file.h"

#include "core/base/stored_format.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>

#include <algorithm>

namespace binnacle {

namespace {

const StoredFormat bookmarkFormat{u"binnacle-bookmarks"_s, 1, 4 << 20};

/// The name is a hash of the log's first bytes, a count of bytes, and a hash of that many. A log that has grown since
/// still has the same bytes there.
QString bookmarkPathOf(const LogFile &log, const QString &folder)
{
    const Bytes start = log.read(0, 1 << 20);
    const auto hashOf = [&start](std::size_t count) {
        const QByteArray bytes = toByteArray(ByteView(start).first(std::min(count, start.size())));
        return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16));
    };
    const QString prefix = hashOf(256);
    const auto nameOf = [&](std::size_t count) {
        return u"%1-%2-%3.json"_s.arg(prefix, QString::number(count), hashOf(count));
    };
    std::size_t longest = 0;
    for (const QString &name : QDir(folder).entryList({prefix + u"-*.json"_s}, QDir::Files)) {
        if (const std::size_t count = name.section(u'-', 1, 1).toULongLong(); count > longest && name == nameOf(count))
            longest = count;
    }
    return QDir(folder).filePath(nameOf(longest > 0 ? longest : start.size()));
}

Result<std::vector<Bookmark>> parseBookmarks(const QJsonObject &content)
{
    constexpr double longestLogS = 1e9;
    if (!content[u"bookmarks"].isArray())
        return fail(Text::tr("It lacks the list \"bookmarks\""));
    std::vector<Bookmark> bookmarks;
    for (const QJsonValueConstRef each : content[u"bookmarks"].toArray()) {
        const double seconds = each[u"time_s"].toDouble(-1);
        if (seconds < 0 || seconds > longestLogS || !each[u"text"].isString())
            return fail(
                Text::tr("Bookmark %1 needs a \"time_s\" of 0 or more, and a \"text\"").arg(bookmarks.size() + 1));
        bookmarks.push_back({Duration(std::llround(seconds * 1e6)), each[u"text"].toString()});
    }
    std::ranges::stable_sort(bookmarks, {}, &Bookmark::time);
    return bookmarks;
}

Result<std::vector<Bookmark>> readBookmarkFile(const QString &path)
{
    if (!QFileInfo::exists(path))
        return std::vector<Bookmark>();
    const Result<Bytes> file = readFile(path, bookmarkFormat.limitBytes);
    if (!file)
        return errorOf(file);
    Result<std::vector<Bookmark>> bookmarks = bookmarkFormat.read(*file).and_then(parseBookmarks);
    if (!bookmarks)
        return fail(Text::tr("The bookmarks in %1 cannot be read. %2. Mend that file, or move it away.")
                        .arg(path, bookmarks.error().message));
    return bookmarks;
}

} // namespace

QString defaultBookmarkFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/binnacle/bookmarks"_s;
}

Result<std::vector<Bookmark>> readBookmarks(const LogFile &log, const QString &folder)
{
    return readBookmarkFile(bookmarkPathOf(log, folder));
}

Result<std::vector<Bookmark>> changeBookmarks(const LogFile &log, const BookmarkChange &change, const QString &folder)
{
    const QString path = bookmarkPathOf(log, folder);
    Result<std::vector<Bookmark>> bookmarks = readBookmarkFile(path);
    if (!bookmarks)
        return bookmarks;
    std::erase_if(*bookmarks,
                  [&change](const Bookmark &each) { return each == change.removed || each == change.added; });
    if (change.added)
        bookmarks->insert(std::ranges::upper_bound(*bookmarks, change.added->time, {}, &Bookmark::time), *change.added);

    QJsonArray list;
    for (const Bookmark &each : *bookmarks)
        list << QJsonObject{{u"time_s"_s, toSeconds(each.time)}, {u"text"_s, each.text}};
    const Bytes content = bookmarkFormat.write({{u"log"_s, QFileInfo(log.path()).fileName()}, {u"bookmarks"_s, list}});
    if (std::ssize(content) > bookmarkFormat.limitBytes)
        return fail(Text::tr("The bookmarks of one log may take up %1 MiB.").arg(bookmarkFormat.limitBytes >> 20));
    QDir().mkpath(folder);
    return writeFile(path, content).map([&bookmarks] { return *bookmarks; });
}

} // namespace binnacle
