#include "widgets/canvas/ruletool.h"

#include "compiler/symbols.h"
#include "document/spelling.h"
#include "editing/rules.h"
#include "widgets/canvas/picking.h"

namespace carom {
namespace {

class RuleGesture final : public Gesture {
public:
    RuleGesture(ToolContext& context, ObjectId owner, Vec2 from)
        : m_context(context), m_program(context.editor.program()), m_owner(owner), m_from(from), m_to(from)
    {
    }

    void drag(const Pointer& pointer) override
    {
        m_to = pointer.at;
        std::vector<ObjectId> stack = objectsAt(m_context, pointer);
        std::erase(stack, m_owner);
        // Scenery that cannot collide gives way to whatever can.
        const auto collider = std::ranges::find_if(
            stack, [this](ObjectId id) { return m_program->objects[id].enabled || m_program->objects[id].projectile; });
        m_edge = edgeAt(m_context, pointer);
        m_other = m_edge || stack.empty() ? noObject : *(collider == stack.end() ? stack.begin() : collider);
    }

    void drop(const Pointer& /*pointer*/) override
    {
        Editor& editor = m_context.editor;
        if ((!m_edge && m_other == noObject) || editor.program() != m_program)
            return;
        const Element owner = editor.pieceOf(m_owner);
        editor.selection().set({owner});
        const Element declaration = ownerOf(owner).declaration;
        const std::size_t rules = declaration.child(Word::Collisions).childCount();
        const editing::RuleSubject about = target();
        const Element existing
            = *std::ranges::find_if(declaration.child(Word::Collisions).children(), [&](Element rule) {
                  return m_edge ? includes(sidesOf(rule.attribute("edge")), *m_edge)
                                : rule.attribute(about.attribute) == about.value;
              });
        if (existing) {
            emit editor.revealRequested(existing.begin(), false);
            const auto addAnyway = [&editor, declaration, about, program = m_program] {
                if (editor.program() == program)
                    editor.apply(tr("Add rule"), editing::addRule(declaration, about));
            };
            emit editor.noticed({tr("It has a rule about that already, shown in the inspector."),
                                 Notice::Tone::Passing,
                                 {{tr("Add another"), addAnyway}}});
        } else if (editor.apply(tr("Add rule"),
                                [&] { editor.document().change(editing::addRule(declaration, target())); })) {
            const Element made = ownerOf(editor.pieceOf(m_owner)).declaration.child(Word::Collisions).childAt(rules);
            emit editor.revealRequested(made.begin(), false);
        }
        m_context.finishTool();
    }

    void paint(Marker& marker) const override
    {
        marker.arrow(m_from, m_to, ink::rule, 2.5);
        if (m_edge) {
            const Box line = edgeLine(m_program->window.size, *m_edge);
            marker.line(line.min, line.max, ink::rule, 4);
        } else if (const auto shape = m_other == noObject ? std::nullopt : shownShape(m_context, m_other)) {
            marker.outline(*shape, ink::rule, 2.5);
        } else {
            return;
        }
        const editing::RuleSubject about = target();
        const QString what
            = about.attribute == "edge" ? tr("the %1 edge") : (about.attribute == "class" ? tr("any %1") : "%1");
        marker.label(
            m_to, m_to - m_from,
            tr("When %1 touches %2")
                .arg(qt(m_program->names[m_program->objects[m_owner].declaredName()]), what.arg(qt(about.value))),
            ink::rule);
    }

private:
    editing::RuleSubject target() const
    {
        return m_edge ? editing::RuleSubject{"edge", std::string(nameOf(*m_edge))}
                      : editing::targetFor(*m_program, m_other);
    }

    ToolContext& m_context;
    std::shared_ptr<const Program> m_program;
    ObjectId m_owner;
    ObjectId m_other = noObject;
    std::optional<Side> m_edge;
    Vec2 m_from;
    Vec2 m_to;
};

} // namespace

QString RuleTool::hint() const
{
    return tr("Drag from the object that should react to what it touches: another object, or an edge of the window.");
}

std::unique_ptr<Gesture> RuleTool::press(const Pointer& pointer)
{
    const std::vector<ObjectId> stack = objectsAt(context(), pointer);
    return stack.empty() ? nullptr : std::make_unique<RuleGesture>(context(), stack.front(), pointer.at);
}

} // namespace carom
