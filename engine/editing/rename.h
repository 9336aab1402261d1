#pragma once

#include "document/element.h"

namespace carom::editing {

using Renames = std::vector<std::pair<Element, std::string>>;

/// Makes every reference to those objects, groups and members use the new names. Their own elements are left alone.
[[nodiscard]] Edit redirect(const Tree& tree, const Renames& renames);

/// Renames an object, a group, a member, a state, an action or a variable, with all that refers to it.
/// Throws Refusal if the name is taken, or could not stand where the old one does.
[[nodiscard]] Edit rename(Element element, const std::string& name);

/// Sets the class of objects and groups. If no others have their old class, what refers to it follows.
[[nodiscard]] Edit reclass(const std::vector<Element>& declarations, const std::string& name);

} // namespace carom::editing
