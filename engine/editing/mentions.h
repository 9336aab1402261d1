#pragma once

#include "document/element.h"

#include <functional>
#include <map>
#include <set>

namespace carom::editing {

/// Calls `visit` with every attribute and text under `root` that refers to something by name, expressions included.
void forEachReference(Element root, const std::function<void(Element, const Field&, const std::string&)>& visit);

/// Tells which of some objects, groups and members a name refers to, directly or through a cell's or member's number.
class NameMatcher {
public:
    struct Match {
        std::string owner; // as declared
        std::string rest;  // ".2.1", ".width", ".score" or nothing
    };

    NameMatcher(const Tree& tree, const std::vector<Element>& pieces);

    std::optional<Match> inReference(Type type, const std::string& name) const;
    /// A constant of the same name hides an object's size or variable.
    std::optional<Match> inExpression(std::string_view name) const;

private:
    struct Known {
        std::string name;
        std::set<std::string> fields; // in lower case
    };

    std::set<std::string> m_names;
    std::set<std::string> m_declared; // of all pieces in the game that have a dot in their name
    std::map<std::string, Known> m_folded;
    std::set<std::string> m_constants;
};

/// The pieces, and the members of those that are groups.
[[nodiscard]] std::vector<Element> withMembers(const std::vector<Element>& pieces);
/// By name in lower case, as expressions find them.
[[nodiscard]] std::map<std::string, Element> constantsOf(Element game);

/// The names of all objects, groups and named members.
[[nodiscard]] std::set<std::string> pieceNames(const Tree& tree);
/// `wanted` or, if that is taken in any letter case, the same with the next free number. It then counts as taken.
class NameMaker {
public:
    explicit NameMaker(const std::set<std::string>& taken);
    std::string make(const std::string& wanted);

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_next;
};

/// A free name among the children of `list`.
[[nodiscard]] std::string freeName(Element list, const std::string& wanted);

} // namespace carom::editing
