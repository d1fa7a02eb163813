#include "core/vision/image_file.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QBuffer>
#include <QCollator>
#include <QDir>
#include <QImageReader>
#include <QPainter>

namespace binnacle {

Result<QImage> readImage(const QString &path, QSize shrinkTo)
{
    const Result<Bytes> bytes = readFile(path, 64 << 20);
    if (!bytes)
        return errorOf(bytes);
    QBuffer buffer;
    buffer.setData(toByteArray(*bytes));
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (shrinkTo.isValid() && size.boundedTo(shrinkTo) != size)
        reader.setScaledSize(size.scaled(shrinkTo, Qt::KeepAspectRatio).expandedTo({1, 1}));
    else if (std::max(size.width(), size.height()) > largestImageSide)
        return fail(Text::tr("%1 is over %2 pixels wide or high").arg(path, QString::number(largestImageSide)));
    const QImage image = reader.read();
    if (image.isNull())
        return fail(Text::tr("%1 cannot be read as a picture: %2").arg(path, reader.errorString()));
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return opaque;
}

QStringList picturesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList(pictureFilePatterns(), QDir::Files))
        paths << file.filePath();
    // Frame 10 then follows frame 9.
    QCollator byNumber{QLocale(QLocale::English)};
    byNumber.setNumericMode(true);
    std::ranges::sort(paths, byNumber);
    return paths;
}

QStringList pictureFilePatterns()
{
    return u"*.jpg *.jpeg *.png *.bmp *.ppm"_s.split(u' ');
}

} // namespace binnacle
