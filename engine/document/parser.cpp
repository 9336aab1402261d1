#include "document/parser.h"

#include "document/limits.h"
#include "document/spelling.h"

#include <QXmlStreamReader>
#include <fmt/core.h>
#include <pugixml.hpp>

#include <cstring>
#include <utility>

namespace carom {
namespace {

/// Nothing is unescaped, so that every string that pugixml hands back lies where it does in the source.
/// Text that comes first in an element is kept as its value, which saves a node for each.
constexpr unsigned rawAndComplete = pugi::parse_cdata | pugi::parse_comments | pugi::parse_pi | pugi::parse_declaration
    | pugi::parse_doctype | pugi::parse_fragment | pugi::parse_embed_pcdata;

/// In a larger file, the slower reading that names an unclosed tag would hold up typing.
constexpr std::size_t worthExplaining = 1U << 20U;

/// Works out source ranges from where pugixml says that nodes start: each ends where the next begins.
class Measurer {
public:
    Measurer(std::string_view xml, const char* buffer, Stamp& stamp) : m_xml(xml), m_buffer(buffer), m_stamp(stamp) {}

    std::optional<std::size_t> tooDeep;

    /// Fills in the children of `node`, which starts at `begin` and whose content stops at `contentEnd`.
    void measureChildren(pugi::xml_node source, Node& node, std::size_t begin, std::size_t contentEnd, int depth)
    {
        // Counted first, since a list that grows as it goes needs up to three times the room.
        const pugi::xml_node first = source.first_child();
        std::size_t elements = 0;
        for (pugi::xml_node child = first; child; child = child.next_sibling()) {
            const pugi::xml_node_type type = child.type();
            const bool isText = type == pugi::node_pcdata;
            elements += type == pugi::node_element ? 1 : 0;
            node.hasText = node.hasText || isText || type == pugi::node_cdata;
            node.hasMarkup = node.hasMarkup || (!isText && type != pugi::node_element);
        }
        if (elements == 0)
            return;
        node.children.reserve(elements);
        for (Place next = placeOf(first, contentEnd); next.node;) {
            const Place child = std::exchange(next, placeOf(next.node.next_sibling(), contentEnd));
            if (!child.isElement)
                continue;
            if (depth >= limits::nesting) {
                tooDeep = child.begin;
                break;
            }
            Node& made = node.children.emplace_back();
            made.offset = static_cast<std::uint32_t>(child.begin - begin);
            const std::string_view name = m_buffer + child.begin + 1;
            made.word = depth == 0 && name == "game" ? Word::Game : wordIn(node.word, name);
            node.childWords |= Node::bitOf(made.word);
            measure(child.node, made, child.begin, m_xml.rfind('>', next.begin - 1) + 1, depth);
        }
    }

    /// Of anything but an element.
    std::size_t startOf(pugi::xml_node node) const
    {
        const auto offset = static_cast<std::size_t>(node.offset_debug());
        return node.type() == pugi::node_pcdata ? offset : m_xml.rfind('<', offset - 1);
    }

private:
    struct Place {
        pugi::xml_node node;
        std::size_t begin = 0;
        bool isElement = false;
    };

    /// After the last node comes the end of the content.
    Place placeOf(pugi::xml_node node, std::size_t contentEnd) const
    {
        const pugi::xml_node_type type = node.type();
        if (type == pugi::node_element)
            return {node, offsetOf(node.name()) - 1, true};
        return {node, type == pugi::node_null ? contentEnd : startOf(node)};
    }

    std::size_t offsetOf(const char* inBuffer) const { return static_cast<std::size_t>(inBuffer - m_buffer); }

    void measure(pugi::xml_node source, Node& node, std::size_t begin, std::size_t end, int depth)
    {
        const auto relative = [begin](std::size_t offset) { return static_cast<std::uint32_t>(offset - begin); };
        std::size_t tagEnd = begin;
        for (pugi::xml_attribute attribute = source.first_attribute(); attribute;
             attribute = attribute.next_attribute()) {
            const std::size_t name = offsetOf(attribute.name());
            const std::size_t value = offsetOf(attribute.value());
            tagEnd = value + std::strlen(attribute.value());
            node.attributes.push_back(
                {relative(name), relative(name + std::strlen(attribute.name())), relative(value), relative(tagEnd)});
        }
        while (m_xml[tagEnd] != '>')
            ++tagEnd;
        node.hasText = *source.value() != '\0';
        node.length = relative(end);
        node.contentBegin = relative(tagEnd + 1);
        node.contentEnd = tagEnd + 1 == end ? node.length : relative(m_xml.rfind('<', end - 1));
        measureChildren(source, node, begin, begin + node.contentEnd, depth + 1);
        node.stamp = ++m_stamp;
    }

    std::string_view m_xml;
    const char* m_buffer;
    Stamp& m_stamp;
};

/// pugixml says only that some tags do not match. Qt's reader is too slow to ask every time, but knows which.
std::optional<Diagnostic> findUnclosed(std::string_view xml)
{
    const QString text = QString::fromUtf8(xml);
    QXmlStreamReader reader(text);
    reader.setNamespaceProcessing(false);
    std::vector<std::pair<QString, qint64>> open; // name, end of the start tag
    while (!reader.atEnd() && !reader.isDTD()) {
        reader.readNext();
        if (reader.isStartElement())
            open.emplace_back(reader.qualifiedName().toString(), reader.characterOffset());
        else if (reader.isEndElement())
            open.pop_back();
    }
    if (open.empty())
        return std::nullopt;
    const auto tagBefore = [&](qint64 end) {
        return static_cast<std::size_t>(QStringView(text).left(text.lastIndexOf(u'<', end - 1)).toUtf8().size());
    };
    const std::string name = open.back().first.toStdString();
    const std::size_t begin = tagBefore(open.back().second);
    if (reader.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        return Diagnostic{Severity::Error, "xml", begin,
                          fmt::format("<{}> is never closed; the file ends first", name)};
    const std::size_t closer = tagBefore(reader.characterOffset());
    if (!xml.substr(closer).starts_with("</"))
        return std::nullopt;
    return Diagnostic{Severity::Error, "xml", begin,
                      fmt::format("<{}> is not closed: the next closing tag, on line {}, is {}", name,
                                  Locator(xml).at(closer).line,
                                  inQuotes(xml.substr(closer, xml.find('>', closer) + 1 - closer)))};
}

/// A value that lacks its closing quote runs on to the next quote, and pugixml stumbles only there.
std::optional<std::size_t> findRunawayValue(std::string_view xml, std::size_t stumble)
{
    const std::size_t closer = xml.find_last_of("\"'", stumble);
    if (closer == std::string_view::npos || closer == 0 || closer + 2 < stumble)
        return std::nullopt;
    const std::size_t opener = xml.rfind(xml[closer], closer - 1);
    return opener != std::string_view::npos && xml.find('<', opener) < closer ? std::optional(opener) : std::nullopt;
}

Diagnostic syntaxError(std::string_view xml, const pugi::xml_parse_result& result, bool explain)
{
    if (explain && result.status == pugi::status_end_element_mismatch) {
        if (const auto unclosed = findUnclosed(xml))
            return *unclosed;
    }
    const std::size_t stumble = std::min(static_cast<std::size_t>(result.offset), xml.size());
    const bool inTag = result.status == pugi::status_bad_attribute || result.status == pugi::status_bad_start_element;
    if (const auto quote = inTag ? findRunawayValue(xml, stumble) : std::nullopt)
        return {Severity::Error, "xml", *quote, "this value has no closing quote"};
    return {Severity::Error, "xml", stumble, "this is not well-formed XML: " + folded(result.description())};
}

} // namespace

Diagnostic outOfMemory()
{
    return {Severity::Error, "memory", 0, "there is not enough memory to load this game"};
}

Parsed parse(std::string_view xml, Word parent, int depth, Stamp& stamp)
try {
    Parsed parsed;
    const auto refuse = [&](std::string_view code, std::size_t offset, std::string message) {
        return Parsed{.error = Diagnostic{Severity::Error, code, offset, std::move(message)}};
    };
    if (const std::size_t zero = xml.find('\0'); zero != std::string_view::npos)
        return refuse("xml", zero, "this is not XML text: it holds a zero byte");
    if (xml.size() > limits::tagsAndAttributes
        && static_cast<std::size_t>(std::ranges::count(xml, '<') + std::ranges::count(xml, '='))
            > limits::tagsAndAttributes)
        return refuse("limit", 0,
                      fmt::format("the file has more than {} tags and attributes", limits::tagsAndAttributes));

    // With the terminator counted, pugixml need not borrow the last byte for one.
    std::string buffer(xml);
    pugi::xml_document source;
    const auto result
        = source.load_buffer_inplace(buffer.data(), buffer.size() + 1, rawAndComplete, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory)
        throw std::bad_alloc();
    if (!result)
        return {.error = syntaxError(xml, result, depth == 0 && xml.size() < worthExplaining)};

    Measurer measurer(xml, buffer.data(), stamp);
    Node holder{.word = parent};
    measurer.measureChildren(source, holder, 0, xml.size(), depth);
    if (measurer.tooDeep)
        return refuse("limit", *measurer.tooDeep,
                      fmt::format("elements are nested more than {} deep", limits::nesting));
    const auto isText
        = [](pugi::xml_node node) { return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata; };
    if (holder.hasText)
        parsed.strayText = xml.find_first_not_of(whiteSpace, measurer.startOf(source.find_child(isText)));
    parsed.hasMarkup = holder.hasMarkup;
    parsed.nodes = std::move(holder.children);
    return parsed;
} catch (const std::bad_alloc&) {
    return {.error = outOfMemory()};
}

} // namespace carom
