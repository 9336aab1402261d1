#include "simulation/broadphase.h"

#include <bit>
#include <map>

namespace carom {
namespace {

using Tags = BroadPhase::Tags;
constexpr Tags anythingTag = 1;
/// The least populous kinds share the last layer, which bounds the grids that one query visits.
constexpr std::size_t mostLayers = 8;
/// Once kinds must share, one with less than one in so many of the objects is not worth grids of its own.
constexpr std::size_t leastShare = 32;

/// Gives each class and name that a rule mentions a bit, reusing bits when they run out.
struct Tagger {
    std::vector<Tags> classes;
    std::vector<Tags> names;
    Tags sought = 0;
    unsigned given = 0;

    Tags tag(std::vector<Tags>& table, NameId name)
    {
        if (table[name] == 0)
            table[name] = Tags{2} << (given++ % 63);
        return table[name];
    }

    Tags wantedBy(const Behaviour& behaviour)
    {
        Tags wants = 0;
        for (const Rule& rule : behaviour.rules) {
            if (rule.other.name != noName)
                wants |= tag(names, rule.other.name);
            else
                wants |= rule.other.objectClass != noName ? tag(classes, rule.other.objectClass) : anythingTag;
            if (rule.unless != noName)
                sought |= tag(classes, rule.unless);
        }
        sought |= wants;
        return wants;
    }

    Tags describe(const Object& object) const
    {
        const auto lookUp
            = [](const std::vector<Tags>& table, NameId name) { return name == noName ? 0 : table[name]; };
        return sought
            & (anythingTag | lookUp(classes, object.objectClass) | names[object.name] | names[object.owner]
               | lookUp(names, object.group));
    }
};

/// Objects that rules cannot tell apart.
struct Kind {
    Tags is = 0;
    Tags wants = 0;
    std::vector<ObjectId> members;
};

std::vector<Kind> sortIntoKinds(const Program& program, Tagger& tagger)
{
    std::vector<Tags> wants;
    wants.reserve(program.objects.size());
    for (const Object& object : program.objects)
        wants.push_back(tagger.wantedBy(*object.behaviour));

    std::map<std::pair<Tags, Tags>, std::vector<ObjectId>> members;
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        if (const Tags is = tagger.describe(program.objects[id]); (is | wants[id]) != 0)
            members[{is, wants[id]}].push_back(id);
    }
    std::vector<Kind> kinds;
    kinds.reserve(members.size());
    for (auto& [tags, ids] : members)
        kinds.push_back({tags.first, tags.second, std::move(ids)});
    std::ranges::stable_sort(kinds, std::greater(), [](const Kind& kind) { return kind.members.size(); });
    if (kinds.size() <= mostLayers)
        return kinds;
    std::size_t shared = 0;
    while (shared + 1 < mostLayers && kinds[shared].members.size() * leastShare >= program.objects.size())
        ++shared;
    for (; kinds.size() > shared + 1; kinds.pop_back()) {
        Kind& rest = kinds[shared];
        rest.is |= kinds.back().is;
        rest.wants |= kinds.back().wants;
        rest.members.insert(rest.members.end(), kinds.back().members.begin(), kinds.back().members.end());
    }
    return kinds;
}

/// Cells a few times as wide as the kind's middling member.
int cellShiftFor(const Program& program, const Kind& kind)
{
    std::vector<double> extents;
    extents.reserve(kind.members.size());
    for (const ObjectId id : kind.members) {
        const Object& object = program.objects[id];
        extents.push_back(std::max(object.sprite->size.x, object.sprite->size.y) + length(object.velocity));
    }
    const auto middle = extents.begin() + std::ssize(extents) / 2;
    std::ranges::nth_element(extents, middle);
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::clamp(*middle * 2, 8.0, 64.0))));
}

} // namespace

BroadPhase::BroadPhase(const Program& program)
    : m_layerOf(program.objects.size(), noLayer), m_versions(program.objects.size())
{
    Tagger tagger{std::vector<Tags>(program.names.size()), std::vector<Tags>(program.names.size())};
    for (const Kind& kind : sortIntoKinds(program, tagger)) {
        for (const ObjectId id : kind.members)
            m_layerOf[id] = static_cast<std::uint8_t>(m_layers.size());
        const int shift = cellShiftFor(program, kind);
        m_layers.push_back({kind.is, kind.wants, std::ldexp(1.0, shift), Grid(shift), Grid(shift), {}});
    }
    for (Layer& layer : m_layers) {
        for (std::size_t other = 0; other < m_layers.size(); ++other) {
            if (((layer.wants & m_layers[other].is) | (layer.is & m_layers[other].wants)) != 0)
                layer.partners.push_back(static_cast<std::uint8_t>(other));
        }
    }
    m_classTags = std::move(tagger.classes);
}

void BroadPhase::addStanding(ObjectId id, const Bounds& bounds)
{
    m_layers[m_layerOf[id]].standing.insert(bounds, id, m_versions[id]);
    ++m_standingAdded;
}

void BroadPhase::clearMoving()
{
    for (Layer& layer : m_layers) {
        if (!layer.moving.isEmpty())
            layer.moving.clear();
    }
}

void BroadPhase::clearStanding()
{
    for (Layer& layer : m_layers)
        layer.standing.clear();
    m_standingAdded = 0;
}

} // namespace carom
