#include "editing/presets.h"

#include "compiler/compiler.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "document/validator.h"
#include "editing/clipboard.h"

#include <QRegularExpression>

namespace carom::editing {
namespace {

std::string catalogue()
{
    return readFile(":/templates/pieces.xml").toStdString();
}

bool suits(Element wire, Dialect dialect, bool addedWords)
{
    const std::string needs = wire.attribute("needs");
    return needs.empty() || (needs == "exact" ? dialect.exact : addedWords);
}

/// Adds the catalogue's rule for each pair of classes of which one object is new, unless a rule covers it already.
Edit wire(Element game, const std::set<std::string>& fresh, bool addedWords)
{
    const Element objects = game.child(Word::Objects);
    std::map<std::string, bool> classes; // whether a new object has it
    for (const Element each : objects.children())
        classes[each.attribute("class")] |= fresh.contains(each.attribute("name"));
    const Tree known(catalogue());
    std::multimap<std::string, Element> wires;
    for (const Element each : known.root().children()) {
        if (each.name() == "wire" && classes.contains(each.attribute("other"))
            && suits(each, Dialect::of(game), addedWords))
            wires.emplace(each.attribute("owner"), each);
    }

    Edit edit;
    for (const Element owner : objects.children()) {
        const Element collisions = owner.child(Word::Collisions);
        std::set<std::string> covered;
        for (const Element rule : collisions.children(Word::Collision))
            covered.insert(contextOf(rule) == EdgeRule || !rule.attribute("object").empty() ? "?"
                                                                                            : rule.attribute("class"));
        std::vector<std::string> rules;
        for (auto [each, end] = wires.equal_range(owner.attribute("class"));
             each != end && collisions && !covered.contains(""); ++each) {
            const std::string other = each->second.attribute("other");
            if ((classes[other] || fresh.contains(owner.attribute("name"))) && covered.insert(other).second)
                rules.push_back(markup::tag("collision", known.slice(each->second.content()), {{"class", other}}));
        }
        edit += markup::insert(collisions, Word::Collision, rules);
    }
    return edit;
}

/// Bricks and coins that die add to the first score.
Edit keepScore(Element game)
{
    const auto objects = game.child(Word::Objects).children();
    const auto score = std::ranges::find_if(
        objects, [](Element each) { return each.attribute("class") == "score" && each.child(Word::Variables); });
    Edit edit;
    for (const Element prizes : score == objects.end() ? Element().children() : objects) {
        if (prizes.attribute("class") != "bricks" && prizes.attribute("class") != "coins")
            continue;
        const std::string points
            = (*score).attribute("name") + '.' + (*score).child(Word::Variables).childAt(0).attribute("name");
        for (const Element rule : prizes.child(Word::Collisions).children(Word::Collision)) {
            if (rule.childCount() == 1 && rule.childAt(0).name() == "die")
                edit += markup::insertAt(rule, 0, {markup::tag("inc", {}, {{"variable", points}})});
        }
    }
    return edit;
}

} // namespace

std::vector<Preset> presets()
{
    const Tree known(catalogue());
    std::vector<Preset> all;
    for (const Element each : known.root().children()) {
        if (each.name() != "piece")
            continue;
        // On one line, so that it is laid out as the game that it goes into is.
        const std::string xml
            = QString::fromUtf8(known.slice(each.content())).remove(QRegularExpression("\n *")).toStdString();
        all.push_back({each.attribute("id"), each.attribute("label"), each.attribute("help"),
                       !each.attribute("needs").empty(), xml});
    }
    return all;
}

Box boxOf(const Preset& preset, Element game)
{
    const Tree alone(asGame(preset.xml, game));
    const std::shared_ptr<const Program> program = Compiler(alone, {}).compile().program;
    std::optional<Box> all;
    for (const Object& object : program ? std::span(program->objects) : std::span<const Object>()) {
        if (!object.projectile)
            all = all ? all->united(object.startBox()) : object.startBox();
    }
    return all.value_or(Box());
}

std::vector<std::string> place(Document& document, const Preset& preset, int state, std::optional<Vec2> centre,
                               bool addedWords)
{
    const Vec2 by = centre ? *centre - boxOf(preset, document.root()).centre() : Vec2();
    std::vector<std::string> names = paste(document, preset.xml, state, {std::round(by.x), std::round(by.y)});
    const std::set<std::string> fresh(names.begin(), names.end());
    document.change(wire(document.root(), fresh, addedWords));
    document.change(keepScore(document.root()));
    return names;
}

std::string xyTag(std::string_view name, Vec2 value)
{
    return markup::tag(name, markup::tag("x", spell(value.x)) + markup::tag("y", spell(value.y)));
}

std::string plainObject(const std::string& name, std::string_view shape, Vec2 position, bool collides, bool pixel)
{
    using markup::tag;
    return tag(
        "object",
        tag("sprite", shape) + xyTag("position", position) + xyTag("velocity", {})
            + tag("collisions", tag("enabled", collides ? "true" : "false") + (pixel ? tag("type", "pixel") : "")),
        {{"name", name}});
}

} // namespace carom::editing
