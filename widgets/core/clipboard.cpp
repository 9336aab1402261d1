#include "widgets/core/clipboard.h"

#include "compiler/symbols.h"
#include "editing/clipboard.h"
#include "editing/rules.h"
#include "editing/transplant.h"
#include "widgets/core/editor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>

namespace carom {
namespace {

/// Beside the text, which so holds no folder of the user's when it is pasted into a forum.
constexpr const char* originFormat = "application/x-carom-origin+json";

QByteArray written(const editing::Origin& origin)
{
    QVariantMap values;
    for (const auto& [name, value] : origin.values)
        values[qt(name)] = value;
    return QJsonDocument(QJsonObject{{"game", origin.gamePath}, {"values", QJsonObject::fromVariantMap(values)}})
        .toJson();
}

editing::Origin originOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QJsonObject read = QJsonDocument::fromJson(data ? data->data(originFormat) : QByteArray()).object();
    editing::Origin origin{read["game"].toString(), {}};
    const QJsonObject values = read["values"].toObject();
    for (auto each = values.begin(); each != values.end(); ++each)
        origin.values.emplace(each.key().toStdString(), each.value().toDouble());
    return origin;
}

QString describe(const std::vector<std::string>& changes)
{
    constexpr std::size_t mostListed = 4;
    QStringList parts;
    for (const std::string& change : changes | std::views::take(mostListed))
        parts += qt(change);
    if (changes.size() > mostListed)
        parts += tr("and %1 more").arg(changes.size() - mostListed);
    return tr("To fit this game, %1.").arg(parts.join(", "));
}

} // namespace

Clipboard::Clipboard(Editor& editor, QObject* parent) : QObject(parent), m_editor(editor)
{
    connect(&editor, &Editor::opened, this, [this] {
        if (m_cut)
            m_cut->pending = false;
    });
}

void Clipboard::copy()
{
    const std::vector<Element> pieces = m_editor.selection().pieces();
    auto data = std::make_unique<QMimeData>();
    data->setText(qt(editing::copy(pieces)));
    data->setData(originFormat, written(editing::originOf(pieces, m_editor.compiler(), m_editor.document().path())));
    QGuiApplication::clipboard()->setMimeData(data.release());
    m_cut.reset();
}

void Clipboard::cut(int state)
{
    copy();
    const std::vector<Element> pieces = m_editor.selection().pieces();
    editing::Cut cut{.before = m_editor.tree().text(), .gamePath = m_editor.document().path()};
    std::ranges::transform(pieces, std::back_inserter(cut.names), declaredName);
    m_cutXml = QGuiApplication::clipboard()->text().toStdString();
    m_cutState = state;
    m_editor.selection().set({});
    m_editor.erase(tr("Cut"), pieces);
    cut.after = m_editor.tree().text();
    m_cut = std::move(cut);
}

std::optional<editing::TakenBack> Clipboard::takeBackCut(int state)
{
    Document& document = m_editor.document();
    auto taken = m_cut ? editing::takeBack(document, *m_cut) : std::nullopt;
    if (!taken)
        return std::nullopt;
    // Whoever pastes after going to another state wants to see them there.
    if (const Element shownIn = editing::stateAt(document.tree(), state);
        shownIn && m_cut->pending && state != m_cutState)
        editing::setShown(document, shownIn, piecesNamed(document.tree(), taken->names), true);
    m_cut->pending = false;
    return taken;
}

bool Clipboard::isSelectionOutside() const
{
    const Program& program = *m_editor.program();
    return std::ranges::any_of(m_editor.selection().objects(program), [&](ObjectId id) {
        return !program.objects[id].projectile && !program.objects[id].startBox().touches({{}, program.window.size});
    });
}

void Clipboard::paste(int state)
{
    const std::string xml = QGuiApplication::clipboard()->text().toStdString();
    const editing::Origin origin = originOnClipboard();
    Document& document = m_editor.document();
    const std::vector<Element> selected = m_editor.selection().pieces();
    // Pasted over its original, a copy could not be seen.
    const bool overOriginal = !selected.empty() && editing::copy(selected) == xml;
    std::vector<std::string> changes;
    std::size_t clashes = 0;
    m_editor.applyAndSelect(tr("Paste"), [&](const std::vector<Element>& pieces) {
        if (const auto taken = xml == m_cutXml ? takeBackCut(state) : std::nullopt) {
            clashes = taken->clashes;
            return taken->names;
        }
        if (overOriginal && pieces.front().word() == Word::Member)
            return editing::duplicate(document, pieces, editing::besideTheOriginal);
        editing::Transplant fitted = editing::transplant(xml, origin, editing::stateAt(document.tree(), state),
                                                         m_editor.compiler(), document.path());
        changes = std::move(fitted.changes);
        return editing::paste(document, fitted.xml, state, overOriginal ? editing::besideTheOriginal : Vec2());
    });
    if (clashes > 0)
        emit m_editor.noticed({tr("Not all that the cut took could be put back: what referred to it has been changed "
                                  "since. Check the rules and texts that used it."),
                               Notice::Tone::Warning});
    else if (!changes.empty())
        emit m_editor.noticed(
            {describe(changes)
             + (isSelectionOutside() ? tr(" Some of it lies outside this game's window.") : QString())});
}

} // namespace carom
