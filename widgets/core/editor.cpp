#include "widgets/core/editor.h"

#include "compiler/symbols.h"
#include "editing/erase.h"
#include "editing/refusal.h"

namespace carom {
namespace {

constexpr const char* keptValuesTopic = "kept random values";

std::shared_ptr<const Program> emptyProgram()
{
    const Tree empty("<game />");
    return Compiler(empty, {}).compile().program;
}

} // namespace

Editor::Editor()
    : m_compiler(m_document.tree(), {}), m_draws(m_document, m_compiler), m_selection(m_document),
      m_program(emptyProgram())
{
    connect(&m_document, &Document::changed, this, &Editor::compile);
    connect(&m_document, &Document::pathChanged, this, &Editor::reloadImages);
}

void Editor::open(TextFile file, const QString& path)
{
    m_selection.set({});
    m_locked.clear();
    m_document.reset(std::move(file), path);
    m_compiler.setGamePath(path);
    m_compiler.setSeed(1);
    m_program = emptyProgram();
    m_draws.forget();
    absorb(m_draws.compile());
    emit noticed({.topic = keptValuesTopic});
    emit opened();
    emit compiled();
}

void Editor::compile()
{
    const KeptShares* before = &m_draws.kept();
    const bool kept = keepsRandomValues();
    absorb(m_draws.compile());
    emit compiled();
    if (keepsRandomValues() && before != &m_draws.kept() && !m_document.isRetracing())
        emit noticed({tr("Random values stay as they are for now. They are drawn from names and places in the file, so "
                         "they will differ once it is opened again, and so may saved recordings."),
                      Notice::Tone::Warning,
                      {{tr("Draw them now"), [this] { drawAsTheFileDoes(); }}},
                      keptValuesTopic});
    else if (kept && !keepsRandomValues())
        emit noticed({.topic = keptValuesTopic});
}

void Editor::absorb(Compilation compilation)
{
    m_readable = compilation.program != nullptr;
    if (m_readable)
        m_program = std::move(compilation.program);
    m_diagnostics = std::move(compilation.diagnostics);
    if (const auto& problem = m_document.encodingProblem())
        m_diagnostics.insert(m_diagnostics.begin(), *problem);
    m_spotlight = {};
    m_selection.settle();
}

QString Editor::whyUnreadable()
{
    return tr("The game cannot be read just now; Problems says why. Mend it in the XML tab, or undo.");
}

bool Editor::offersAddedWords() const
{
    return game().child(Word::Physics)
        || std::ranges::find(m_diagnostics, Severity::Note, &Diagnostic::severity) != m_diagnostics.end();
}

bool Editor::apply(const QString& label, const Document::Steps& steps)
{
    try {
        if (!isReadable())
            throw editing::Refusal(whyUnreadable().toStdString());
        // The steps hold elements of the text as it is shown, so a gesture that is going on ends where it stands.
        m_document.interrupt(label);
        m_document.apply(label, steps);
        return true;
    } catch (const editing::Refusal& refusal) {
        emit noticed({qt(refusal.what()), Notice::Tone::Warning});
        return false;
    }
}

bool Editor::apply(const QString& label, const Edit& edit)
{
    return apply(label, [&] { m_document.change(edit); });
}

void Editor::applyAndSelect(const QString& label,
                            const std::function<std::vector<std::string>(const std::vector<Element>&)>& steps)
{
    const std::vector<Element> pieces = m_selection.pieces();
    std::vector<std::string> names;
    std::ranges::transform(pieces, std::back_inserter(names), declaredName);
    m_selection.set({}); // or the views would describe the old selection once more
    apply(label, [&] { names = steps(pieces); });
    m_selection.setByName(names);
}

void Editor::preview(const Document::Steps& steps)
{
    m_document.preview([&] {
        try {
            steps();
        } catch (const editing::Refusal& refusal) {
            emit noticed({qt(refusal.what()), Notice::Tone::Warning});
        }
    });
}

void Editor::erase(const QString& label, const std::vector<Element>& elements)
{
    std::string others;
    if (elements.empty() || !apply(label, [&] { others = editing::erase(m_document, m_compiler, elements); })
        || others.empty())
        return;
    const int step = m_document.undoStack().index();
    const auto undo = [this, step] {
        if (m_document.undoStack().index() == step)
            m_document.undo();
    };
    emit noticed(
        {tr("Also cleaned up what referred to it: %1.").arg(qt(others)), Notice::Tone::Passing, {{tr("Undo"), undo}}});
}

void Editor::setSeed(std::uint64_t seed)
{
    if (seed == m_compiler.seed())
        return;
    m_compiler.setSeed(seed);
    drawAsTheFileDoes();
}

void Editor::drawAsTheFileDoes()
{
    m_draws.forget();
    emit noticed({.topic = keptValuesTopic});
    compile();
}

void Editor::reloadImages()
{
    m_compiler.setGamePath(m_document.path());
    compile();
}

bool Editor::isLocked(const Object& object) const
{
    return !m_locked.empty()
        && (isLocked(m_program->names[object.owner]) || isLocked(m_program->names[object.declaredName()]));
}

void Editor::setLocked(const std::vector<Element>& pieces, bool locked)
{
    for (const Element piece : pieces) {
        if (locked)
            m_locked.insert(declaredName(piece));
        else
            m_locked.erase(declaredName(piece));
    }
    emit decorationsChanged();
}

void Editor::setSpotlight(Spotlight spotlight)
{
    m_spotlight = std::move(spotlight);
    emit decorationsChanged();
}

} // namespace carom
