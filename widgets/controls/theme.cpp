#include "widgets/controls/theme.h"

#include "document/textfile.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace carom {
namespace {

class TintedIcon final : public QIconEngine {
public:
    explicit TintedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        const QRect square = QRect(0, 0, side, side)
                                 .translated(rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2);
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette palette = QApplication::palette();
        const QColor color = palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                           mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QString key = QString("carom %1 %2 %3").arg(m_name, color.name()).arg(size.width());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(readFile(":/icons/" + m_name + ".svg").replace("currentColor", color.name().toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString m_name;
};

QPalette paletteOf(QColor window, QColor base, QColor text)
{
    QPalette palette(blend(window, text, 0.04F), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, window, 0.5F));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.58F));
    }
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.45F));
    palette.setColor(QPalette::Highlight, QColor(0x2F, 0x7B, 0xD0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, blend(QColor(0x2F, 0x7B, 0xD0), text, 0.3F));
    return palette;
}

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new TintedIcon(name));
}

QIcon swatch(QColor color)
{
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 2));
    painter.setBrush(color);
    painter.drawRoundedRect(3, 3, 26, 26, 5, 5);
    painter.end();
    return picture;
}

void applyTheme(Theme theme)
{
    if (theme == Theme::System) // a palette that sets nothing leaves everything to the system
        QApplication::setPalette(QPalette());
    else if (theme == Theme::Dark) // fields are lighter than the window, or their dark outlines would not show
        QApplication::setPalette(paletteOf({0x23, 0x25, 0x2B}, {0x35, 0x39, 0x42}, {0xE6, 0xE8, 0xEC}));
    else
        QApplication::setPalette(paletteOf({0xEF, 0xF0, 0xF2}, Qt::white, {0x1C, 0x1E, 0x22}));
}

QColor blend(QColor from, QColor to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace carom
