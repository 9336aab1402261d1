#include "widgets/panels/welcomepage.h"

#include "compiler/loadedgame.h"
#include "debugger/script.h"
#include "document/spelling.h"
#include "widgets/controls/theme.h"
#include "widgets/core/player.h"
#include "widgets/render/scenerenderer.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTimer>

namespace carom {
namespace {

constexpr QSize thumbnail{208, 140};

QLabel* heading(const QString& text, double scale)
{
    auto* label = new QLabel(text);
    QFont face = label->font();
    face.setPointSizeF(face.pointSizeF() * scale);
    face.setBold(true);
    label->setFont(face);
    return label;
}

/// A sample starts with a comment that says what it is.
QString summaryOf(const Tree& tree)
{
    const QString text = qt(tree.text());
    return text.mid(4, text.indexOf("-->") - 4).simplified();
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent) : QScrollArea(parent), m_samples(new QListWidget), m_recent(new QListWidget)
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins(36, 28, 36, 28);
    columns->setSpacing(32);
    auto* left = new QVBoxLayout;
    auto* right = new QVBoxLayout;
    left->setSpacing(8);
    right->setSpacing(8);
    columns->addLayout(left, 1);
    columns->addLayout(right, 3);

    left->addWidget(heading("Carom", 2.6));
    auto* tagline
        = new QLabel(tr("Place objects, say what happens when they touch, and step through every collision."));
    tagline->setWordWrap(true);
    left->addWidget(tagline);
    left->addSpacing(14);
    const auto addButton
        = [&](const QString& text, const QString& picture, const QString& help, const std::function<void()>& act) {
              auto* button = new QPushButton(icon(picture), ' ' + text);
              button->setObjectName(text);
              button->setToolTip(help);
              button->setMinimumHeight(34);
              connect(button, &QPushButton::clicked, this, act);
              left->addWidget(button);
          };
    addButton(tr("New game"), "new", tr("An empty game with exact physics (Ctrl+N)"),
              [this] { emit builtInChosen(":/templates/carom.xml"); });
    addButton(tr("New game for XMLGameEngine"), "new", tr("An empty game that keeps to what XMLGameEngine can play"),
              [this] { emit builtInChosen(":/templates/xmlgameengine.xml"); });
    addButton(tr("Open…"), "open", tr("Open a game's XML file (Ctrl+O)"), [this] { emit browseRequested(); });
    left->addSpacing(14);
    left->addWidget(heading(tr("Recent"), 1.2));
    left->addWidget(m_recent, 1);
    right->addWidget(heading(tr("Samples"), 1.2));
    right->addWidget(m_samples, 1);

    m_samples->setViewMode(QListView::IconMode);
    m_samples->setMovement(QListView::Static);
    m_samples->setResizeMode(QListView::Adjust);
    m_samples->setIconSize(thumbnail);
    m_samples->setGridSize(thumbnail + QSize(16, 40));
    for (const auto& [list, name, signal] : {std::tuple(m_samples, tr("Samples"), &WelcomePage::builtInChosen),
                                             std::tuple(m_recent, tr("Recent files"), &WelcomePage::fileChosen)}) {
        list->setObjectName(name);
        list->setAccessibleName(name);
        list->setFrameShape(QFrame::NoFrame);
        list->viewport()->setAutoFillBackground(false);
        list->viewport()->setCursor(Qt::PointingHandCursor);
        const auto choose = [this, chosen = signal](const QListWidgetItem* item) {
            if (const QString path = item->data(Qt::UserRole).toString(); isVisible() && !path.isEmpty())
                emit(this->*chosen)(path);
        };
        connect(list, &QListWidget::itemClicked, this, choose);
        connect(list, &QListWidget::itemActivated, this, choose);
    }
    setWidget(page);
}

void WelcomePage::setRecentFiles(const QStringList& paths)
{
    m_recent->clear();
    for (const QString& path : paths) {
        auto* item = new QListWidgetItem(QFileInfo(path).fileName(), m_recent);
        item->setToolTip(asTooltip(path));
        item->setData(Qt::UserRole, path);
    }
    if (paths.isEmpty())
        (new QListWidgetItem(tr("Games that you open appear here."), m_recent))->setFlags(Qt::NoItemFlags);
}

void WelcomePage::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    if (m_samples->count() == 0)
        listSamples();
}

/// Each picture is the sample itself, drawn now.
void WelcomePage::listSamples()
{
    for (const QFileInfo& file : QDir(":/samples").entryInfoList({"*.xml"})) {
        const LoadedGame game(file.filePath());
        const Program& program = *game.program();
        Camera camera{.size = vec(QPointF(thumbnail.width(), thumbnail.height())) * 2};
        camera.fit({{}, program.window.size}, 0);
        const QImage picture = renderImage(program, Script{.state = liveliestState(program)}.start(program), camera);
        auto* item = new QListWidgetItem(QPixmap::fromImage(picture), qt(program.window.title), m_samples);
        item->setToolTip(asTooltip(summaryOf(game.tree())));
        item->setData(Qt::UserRole, file.filePath());
    }
}

} // namespace carom
