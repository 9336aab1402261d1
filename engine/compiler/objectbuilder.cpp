#include "compiler/objectbuilder.h"

#include "compiler/compilertools.h"
#include "compiler/rulebuilder.h"
#include "compiler/spritebuilder.h"
#include "document/fieldcheck.h"
#include "document/limits.h"
#include "document/spelling.h"

#include <fmt/core.h>

namespace carom {
namespace {

bool flag(Element element, bool otherwise)
{
    return element ? booleanOf(element.text()).value_or(otherwise) : otherwise;
}

/// Cells and members share whatever holds nothing random; the rest is built for each.
class ObjectBuilder {
public:
    ObjectBuilder(ValueReader& reader, Element declaration, int room)
        : m_reader(reader), m_unit(reader.unit()), m_declaration(declaration), m_room(room),
          m_acceleration(declaration.child(Word::Acceleration)), m_variables(declaration.child(Word::Variables))
    {
        const Element collisions = declaration.child(Word::Collisions);
        const std::string className = declaration.attribute("class");
        m_common.objectClass = reader.intern(className);
        m_common.projectile = className == "projectile";
        m_common.enabled = flag(collisions.child(Word::Enabled), false);
        m_common.drawn = flag(declaration.child(Word::Visible), true);
        m_type = collisions.child(Word::Type);
        m_common.pixel = folded(m_type.text()) == "pixel";
        if (declaration.word() == Word::Group)
            m_common.group = reader.intern(declaration.attribute("name"));
        m_unit.lockstep = flag(collisions.child(Word::Lockstep), false);
        m_randomBehaviour
            = collisions.contains(Word::Random) || declaration.child(Word::Actions).contains(Word::Random);
        m_randomVariables = m_variables.contains(Word::Random);
        reportRepeats(reader, m_variables, Word::Variable, "name", "only the last counts");
    }

    void build()
    {
        for (const Owner& owner : ownersIn(m_declaration, m_reader.tools().names)) {
            const std::size_t earlier = m_unit.draws.size();
            if (!addCells(owner))
                return;
            for (Draw& draw : std::span(m_unit.draws).subspan(earlier))
                draw.owner = m_reader.offsetOf(owner.element);
        }
    }

private:
    Element partOf(const Owner& owner, Word whole, Word axis)
    {
        const Element part = owner.part(whole, axis);
        if (!part && owner.element != m_declaration)
            reportMissing(owner, fmt::format("<{}><{}>", entryOf(whole).name, entryOf(axis).name));
        return part;
    }

    void reportMissing(const Owner& member, std::string_view what)
    {
        m_reader.report({Severity::Error, "missing", member.element.begin(),
                         fmt::format("neither this member nor its group has {}", what)});
    }

    const Sprite* spriteFor(Element element)
    {
        const bool shared = element == m_declaration.child(Word::Sprite) && !element.contains(Word::Random);
        if (shared && m_sharedSprite)
            return m_sharedSprite;
        const Sprite* sprite = &m_unit.sprites.emplace_front(buildSprite(m_reader, element));
        if (m_common.pixel && sprite->kind == Sprite::Kind::Text)
            m_reader.report({Severity::Error, "bad-word", m_type.offsetOf({}), "a text cannot collide by pixel"});
        else if (m_common.pixel && sprite->kind == Sprite::Kind::Image)
            m_reader.report(needsCarom(m_type.offsetOf({}), "pixel collision on an image"));
        if (shared)
            m_sharedSprite = sprite;
        return sprite;
    }

    bool addCells(const Owner& owner)
    {
        const Element sprite = owner.sprite();
        if (!sprite && owner.element != m_declaration)
            reportMissing(owner, "a <sprite>");
        m_reader.setOwner(owner.name, owner.name);
        Object object = m_common;
        object.owner = owner.name;
        object.source = m_reader.offsetOf(owner.element);
        object.sprite = spriteFor(sprite);

        const GridLayout grid = gridOf(m_reader, sprite);
        const double count = grid.columns == 0 || grid.rows == 0 ? 0 : grid.columns * grid.rows;
        if (count + static_cast<double>(m_unit.objects.size()) > m_room) {
            m_unit.reusable = false;
            m_reader.report({Severity::Error, "limit", owner.element.begin(),
                             fmt::format("with its grids spread out, the game has more than the limit of {} objects",
                                         limits::objects)});
            return false;
        }
        const bool measured = object.sprite->kind == Sprite::Kind::Text || object.sprite->kind == Sprite::Kind::Image;
        const Vec2 pitch = (measured ? Vec2{} : object.sprite->size) + grid.padding;
        if (measured
            && ((grid.columns > 1 && pitch.x < object.sprite->size.x)
                || (grid.rows > 1 && pitch.y < object.sprite->size.y)))
            m_reader.report({Severity::Warning, "size-is-zero", sprite.child(Word::Grid).begin(),
                             "these cells overlap: a grid of texts or images is spaced by its padding alone"});

        const std::array parts{partOf(owner, Word::Position, Word::X), partOf(owner, Word::Position, Word::Y),
                               partOf(owner, Word::Velocity, Word::X), partOf(owner, Word::Velocity, Word::Y)};
        const bool randomMotion = count > 1
            && (std::ranges::any_of(parts, [](Element part) { return part.contains(Word::Random); })
                || m_acceleration.contains(Word::Random));
        Vec2 origin;
        for (int cell = 0; cell < count; ++cell) {
            const int column = cell / static_cast<int>(grid.rows);
            const int row = cell % static_cast<int>(grid.rows);
            object.name = grid.hasCells() ? cellName(m_reader, owner.name, column, row) : owner.name;
            m_reader.setOwner(owner.name, object.name);
            if (cell == 0 || randomMotion)
                origin = readMotion(parts, object);
            object.cellOffset = {column * pitch.x, row * pitch.y};
            object.position = origin + object.cellOffset;
            giveBehaviourAndVariables(object);
            m_unit.objects.push_back(object);
        }
        return true;
    }

    /// Returns the position.
    Vec2 readMotion(const std::array<Element, 4>& parts, Object& object)
    {
        m_reader.takeMeasuredFlag();
        const Vec2 position{m_reader.number(parts[0], Phase::Position), m_reader.number(parts[1], Phase::Position)};
        if (auto placement = m_reader.takeMeasuredFlag() ? m_reader.placement(parts[0], parts[1]) : std::nullopt)
            object.placement = &m_unit.placements.emplace_front(std::move(*placement));
        object.velocity = {m_reader.number(parts[2], Phase::Build), m_reader.number(parts[3], Phase::Build)};
        object.acceleration = m_reader.vector(m_acceleration, Phase::Build);
        return position;
    }

    void giveBehaviourAndVariables(Object& object)
    {
        if (m_unit.behaviours.empty() || m_randomBehaviour) {
            const std::size_t references = m_unit.references.size();
            const bool repeated = !m_unit.behaviours.empty();
            m_unit.behaviours.push_front(buildBehaviour(m_reader, m_declaration));
            if (repeated)
                m_unit.references.resize(references);
        }
        object.behaviour = &m_unit.behaviours.front();
        if (!m_variables)
            return;
        if (m_unit.variables.empty() || m_randomVariables) {
            std::vector<Variable>& values = m_unit.variables.emplace_front();
            for (const Element variable : lastDefinitions(m_variables)) {
                if (const NameId name = m_reader.intern(variable.attribute("name")); name != noName)
                    values.push_back({name, m_reader.number(variable, Phase::Build)});
            }
        }
        object.variables = m_unit.variables.front();
    }

    ValueReader& m_reader;
    Unit& m_unit;
    Element m_declaration;
    int m_room;
    Element m_acceleration;
    Element m_variables;
    Element m_type;
    Object m_common;
    const Sprite* m_sharedSprite = nullptr;
    bool m_randomBehaviour = false;
    bool m_randomVariables = false;
};

} // namespace

void buildObjects(ValueReader& reader, Element declaration, int room)
{
    ObjectBuilder(reader, declaration, room).build();
}

} // namespace carom
