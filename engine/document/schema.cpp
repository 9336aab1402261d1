#include "document/schema.h"

#include "document/vocabulary.h"

#include <pugixml.hpp>

#include <set>
#include <sstream>

namespace carom {
namespace {

pugi::xml_node add(pugi::xml_node parent, const char* name,
                   std::initializer_list<std::pair<const char*, std::string_view>> attributes = {})
{
    pugi::xml_node node = parent.append_child(name);
    for (const auto& [key, value] : attributes)
        node.append_attribute(key).set_value(value.data(), value.size());
    return node;
}

class SchemaWriter {
public:
    SchemaWriter(pugi::xml_node schema, ExportTarget target) : m_schema(schema), m_target(target) {}

    pugi::xml_node declare(pugi::xml_node parent, Word word)
    {
        const Entry& entry = entryOf(word);
        pugi::xml_node element = add(parent, "xs:element", {{"name", entry.name}});
        add(add(element, "xs:annotation"), "xs:documentation").text().set(entry.help.data(), entry.help.size());
        if (entry.text.type != Type::None && entry.text.type != Type::Value) {
            giveSimpleType(element, entry.text);
            return element;
        }
        // A name can stand for two words, so the word's number tells their types apart.
        const std::string type = std::string(entry.name) + std::to_string(static_cast<int>(word));
        element.append_attribute("type") = type.c_str();
        if (m_defined.insert(word).second)
            define(add(m_schema, "xs:complexType", {{"name", type}}), entry);
        return element;
    }

private:
    bool admits(bool caromOnly) const { return !caromOnly || m_target == ExportTarget::Carom; }

    static void giveSimpleType(pugi::xml_node node, const Field& field)
    {
        if (field.type != Type::Choice && field.type != Type::Integer) {
            node.append_attribute("type") = field.type == Type::Boolean ? "xs:boolean" : "xs:string";
            return;
        }
        const pugi::xml_node values
            = add(add(node, "xs:simpleType"), "xs:restriction",
                  {{"base", field.type == Type::Choice ? "xs:string" : "xs:nonNegativeInteger"}});
        for (const std::string_view choice : field.choices)
            add(values, "xs:enumeration", {{"value", choice}});
        if (field.type == Type::Integer)
            add(values, "xs:maxInclusive", {{"value", std::to_string(field.most)}});
    }

    void define(pugi::xml_node type, const Entry& entry)
    {
        if (!entry.children.empty() && admits(entry.text.caromOnly)) {
            if (entry.text.type == Type::Value)
                type.append_attribute("mixed") = "true";
            const pugi::xml_node sequence = add(type, "xs:sequence");
            for (const Slot& slot : entry.children)
                define(sequence, slot);
        }
        for (const Field& field : entry.attributes) {
            if (admits(field.caromOnly))
                giveSimpleType(add(type, "xs:attribute",
                                   {{"name", field.name}, {"use", field.required ? "required" : "optional"}}),
                               field);
        }
    }

    void define(pugi::xml_node sequence, const Slot& slot)
    {
        std::vector<Word> words = slot.words;
        std::erase_if(words, [this](Word word) { return !admits(entryOf(word).caromOnly); });
        if (words.empty())
            return;
        pugi::xml_node particle = words.size() == 1 ? declare(sequence, words.front()) : add(sequence, "xs:choice");
        for (std::size_t at = 0; words.size() > 1 && at < words.size(); ++at) {
            pugi::xml_node element = declare(particle, words[at]);
            if (entryOf(words[at]).repeats)
                element.append_attribute("maxOccurs") = "unbounded";
        }
        if (slot.mayBeEmpty(m_target == ExportTarget::Carom))
            particle.append_attribute("minOccurs") = "0";
        if (slot.repeats())
            particle.append_attribute("maxOccurs") = "unbounded";
    }

    pugi::xml_node m_schema;
    ExportTarget m_target;
    std::set<Word> m_defined;
};

} // namespace

std::string makeSchema(ExportTarget target)
{
    pugi::xml_document document;
    const pugi::xml_node schema = add(document, "xs:schema", {{"xmlns:xs", "http://www.w3.org/2001/XMLSchema"}});
    SchemaWriter(schema, target).declare(schema, Word::Game);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace carom
