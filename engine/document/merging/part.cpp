#include "document/merging/part.h"

#include "document/merging/version.h"
#include "document/spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

namespace carom::merging {
namespace {

Digest digestOf(std::string_view text)
{
    return std::hash<std::string_view>()(text);
}

Digest chained(Digest first, Digest second)
{
    const std::array both{first, second};
    return digestOf({reinterpret_cast<const char*>(both.data()), sizeof both});
}

/// Of what lies between tags. Spaces inside a value count, and those inside a comment do not.
Digest withText(Digest digest, std::string_view text)
{
    for (text = trimmed(text); !text.empty();) {
        const std::size_t aside = asideLength(text);
        const std::string_view piece = text.substr(0, aside > 0 ? aside : text.find('<', 1));
        digest = chained(digest, piece.starts_with("<!--") ? digestOf(squeezed(piece)) : digestOf(trimmed(piece)));
        text = trimmed(text.substr(piece.size()));
    }
    return digest;
}

Digest digestOf(const Part& in, const Element::Attribute& attribute)
{
    return chained(digestOf(attribute.name), digestOf(in.slice(attribute.valueSpan)));
}

Digest attributesDigest(const Part& in, Element element)
{
    Digest sum = 0;
    for (std::size_t at = 0; at < element.attributeCount(); ++at)
        sum += digestOf(in, element.attributeAt(at));
    return sum;
}

/// Of its tag and all inside it.
Digest insideDigest(const Part& in, Element element)
{
    Digest digest = digestOf(element.name());
    std::size_t done = element.content().begin;
    for (const Element child : element.children()) {
        digest = withText(digest, in.slice({done, child.begin()}));
        digest = chained(digest, insideDigest(in, child) + attributesDigest(in, child));
        done = child.end();
    }
    return withText(digest, in.slice({done, element.content().end}));
}

std::optional<Element::Attribute> nameOf(Element element)
{
    if (element.word() == Word::Unknown)
        return element.findAttribute(element.findAttribute("name") ? "name" : "id");
    const std::vector<Field>& fields = element.entry().attributes;
    const auto field = std::ranges::find(fields, Type::Name, &Field::type);
    return field == fields.end() ? std::nullopt : element.findAttribute(field->name);
}

void identify(Part& part, const Entry& parent)
{
    const Element element = part.element;
    const bool unknown = element.word() == Word::Unknown;
    const Digest tag = digestOf(element.name());
    const Digest attributes = attributesDigest(part, element);
    part.slot = parent.slotOf(element.word());
    Digest inKey = 0;
    if (!unknown && !parent.children[part.slot].repeats() && !element.entry().repeats) {
        part.key = chained(part.slot, 0);
    } else if (const auto name = nameOf(element)) {
        // An object that becomes a group keeps its name, so the slot counts and not the tag.
        part.known = Part::Known::ByName;
        part.name = trimmed(part.slice(name->valueSpan));
        inKey = digestOf(part, *name);
        part.key = chained(unknown ? tag : part.slot, digestOf(part.name));
    } else {
        const bool bare = element.attributeCount() == 0 && !element.entry().isCommand();
        part.known = bare ? Part::Known::ByContent : Part::Known::ByAttributes;
        inKey = attributes;
        part.key = chained(tag, attributes);
    }
    part.body = insideDigest(part, element) + attributes - inKey;
    part.content = chained(part.key, part.body);
    part.whole = withText(chained(withText(part.content, part.above), 0), part.beside);
}

void addFeatures(const Part& in, Element element, Digest path, std::vector<Digest>& features)
{
    if (element.childCount() == 0)
        features.push_back(withText(path, in.slice(element.content())));
    for (const Element child : element.children())
        addFeatures(in, child, chained(path, digestOf(child.name()) + attributesDigest(in, child)), features);
}

/// How much of the text between two tags belongs to the first: the rest of its line, if the second is on another.
std::size_t restOfLine(std::string_view gap)
{
    for (std::size_t at = 0; at < gap.size(); at += std::max<std::size_t>(asideLength(gap.substr(at)), 1)) {
        if (gap[at] == '\r' || gap[at] == '\n')
            return at;
    }
    return 0;
}

} // namespace

std::string Part::title() const
{
    if (known == Known::ByName)
        return fmt::format("{} {}", element.name(), inQuotes(name));
    if (known == Known::ByContent)
        return fmt::format("{} {}", element.name(), number);
    std::string text(element.name());
    for (std::size_t at = 0; known == Known::ByAttributes && at < element.attributeCount(); ++at)
        text += ' ' + inQuotes(slice(element.attributeAt(at).valueSpan));
    return text;
}

std::vector<Digest> Part::features() const
{
    std::vector<Digest> found;
    addFeatures(*this, element, digestOf(element.name()), found);
    for (std::size_t at = 0; known == Known::ByName && at < element.attributeCount(); ++at) {
        if (const Element::Attribute attribute = element.attributeAt(at); attribute.name != nameOf(element)->name)
            found.push_back(digestOf(*this, attribute));
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

Inside insideOf(const Part& parent)
{
    Inside inside;
    if (!parent)
        return inside;
    std::size_t done = parent.element.content().begin;
    const auto takeGap = [&](std::size_t end) {
        const std::string_view gap = parent.slice({done, end});
        const std::size_t cut = restOfLine(gap);
        (inside.parts.empty() ? inside.head : inside.parts.back().beside) = gap.substr(0, cut);
        return gap.substr(cut);
    };
    inside.parts.reserve(parent.element.childCount());
    for (const Element child : parent.element.children()) {
        const std::string_view above = takeGap(child.begin());
        inside.parts.push_back({child, parent.document, above});
        done = child.end();
    }
    inside.tail = takeGap(parent.element.content().end);
    std::map<std::string_view, std::size_t> counts;
    for (Part& part : inside.parts) {
        part.number = ++counts[part.element.name()];
        identify(part, parent.element.entry());
    }
    return inside;
}

std::string squeezed(std::string_view text)
{
    std::string out;
    for (const char c : trimmed(text)) {
        if (whiteSpace.find(c) == std::string_view::npos)
            out += c;
        else if (out.back() != ' ')
            out += ' ';
    }
    return out;
}

} // namespace carom::merging
