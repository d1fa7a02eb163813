#include "widgets/common/theme.h"

#include "core/base/text.h"
#include "core/platform/files.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleFactory>
#include <QSvgRenderer>
#include <QToolTip>

#include <array>

namespace binnacle::theme {

namespace {

Mode currentMode = Mode::Dark;

struct ColorPair {
    [[nodiscard]] QColor current() const { return QColor::fromRgb(currentMode == Mode::Dark ? dark : light); }

    QRgb dark;
    QRgb light;
};

// The colours are in the order of Role.
constexpr std::array<ColorPair, 10> roleColors{{
    {0x1e2228, 0xf4f5f7},
    {0x15181d, 0xffffff},
    {0x2c323b, 0xe4e7ec},
    {0x3a414c, 0xc6cbd4},
    {0xe3e7ed, 0x1d232b},
    {0x929cab, 0x5f6977},
    {0x56a8f5, 0x1668c7},
    {0x4fc580, 0x17803f},
    {0xf2b441, 0xa86400},
    {0xf4645f, 0xcc2a26},
}};

constexpr std::array<ColorPair, 8> seriesColors{{
    {0x56a8f5, 0x1668c7},
    {0xf2a241, 0xc96a00},
    {0x4fc580, 0x17803f},
    {0xe879c0, 0xb82e8a},
    {0x4fd0d6, 0x08858c},
    {0xb392f7, 0x7145d1},
    {0xd6cf5a, 0x847c00},
    {0xf4807c, 0xcc2a26},
}};

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(QString name, Role role)
        : m_name(std::move(name))
        , m_role(role)
    {
    }

    [[nodiscard]] QIconEngine *clone() const override { return new ThemedIconEngine(m_name, m_role); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode iconMode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), iconMode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode iconMode, QIcon::State /*state*/) override
    {
        const QColor ink = iconMode == QIcon::Disabled ? color(Role::Line).lighter(currentMode == Mode::Dark ? 140 : 85)
                                                       : color(m_role);
        const QString key = u"%1 %2 %3x%4"_s.arg(m_name, ink.name()).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QFile file(u":/icons/%1.svg"_s.arg(m_name));
        if (file.open(QIODevice::ReadOnly)) {
            QPainter painter(&picture);
            QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1())).render(&painter);
        } else {
            qWarning("There is no icon %s", qPrintable(m_name));
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    Role m_role;
};

QPalette makePalette()
{
    QPalette palette(color(Role::Raised), color(Role::Surface));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, color(Role::Text));
        palette.setColor(QPalette::Disabled, role, tint(Role::Muted, 0.7));
    }
    palette.setColor(QPalette::Base, color(Role::Canvas));
    palette.setColor(QPalette::AlternateBase, color(Role::Surface));
    palette.setColor(QPalette::ToolTipBase, color(Role::Raised));
    palette.setColor(QPalette::PlaceholderText, color(Role::Muted));
    palette.setColor(QPalette::Mid, color(Role::Line));
    palette.setColor(QPalette::Link, color(Role::Accent));
    palette.setColor(QPalette::Highlight, ColorPair{0x2b6cb0, 0x1668c7}.current());
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

QString makeStyleSheet()
{
    QString sheet = QString::fromUtf8(readResource(u":/style/binnacle.qss"_s));
    const QStringList names = u"surface canvas raised line text muted accent good warning fault"_s.split(u' ');
    for (int role = 0; role < names.size(); ++role) {
        sheet.replace(u"@%1-tint"_s.arg(names[role]), tint(Role(role), 0.2).name(QColor::HexArgb));
        sheet.replace(u'@' + names[role], color(Role(role)).name());
    }
    return sheet;
}

QFont scaledFont(double scale)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

} // namespace

void apply(Mode mode)
{
    currentMode = mode;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStyleFactory::create(u"Fusion"_s));
        QFont font = QApplication::font();
        font.setFamilies({u"Inter"_s, font.family()});
        QApplication::setFont(font);
    }
    QApplication::setPalette(makePalette());
    QToolTip::setPalette(makePalette());
    qApp->setStyleSheet(makeStyleSheet());
}

Mode mode()
{
    return currentMode;
}

QColor color(Role role)
{
    return roleColors[std::size_t(role)].current();
}

QColor tint(Role role, double opacity)
{
    QColor tinted = color(role);
    tinted.setAlphaF(float(opacity));
    return tinted;
}

QColor seriesColor(int index)
{
    return seriesColors[std::size_t(index) % seriesColors.size()].current();
}

QIcon icon(const QString &name, Role role)
{
    return QIcon(new ThemedIconEngine(name, role));
}

QIcon familyIcon(const QString &kind, Role role)
{
    return icon(QFile::exists(u":/icons/%1.svg"_s.arg(kind)) ? kind : u"layers"_s, role);
}

QFont captionFont()
{
    return scaledFont(0.9);
}

QFont valueFont(double scale)
{
    QFont font = scaledFont(scale);
    font.setWeight(QFont::DemiBold);
    return font;
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setFamilies({u"DejaVu Sans Mono"_s, font.family()});
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace binnacle::theme
