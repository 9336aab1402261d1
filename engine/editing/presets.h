#pragma once

#include "document/document.h"
#include "geometry/vec2.h"

namespace carom::editing {

/// Something ready-made that can be placed in a game.
struct Preset {
    std::string id;
    std::string label;
    std::string help;
    bool caromOnly = false;
    std::string xml; // as for `paste`
};

[[nodiscard]] std::vector<Preset> presets();

/// Adds it with its middle at `centre`, or where it is meant to go, and gives it and the objects already there
/// the rules that make them work together. Call it inside Document::Steps. Returns the new names.
std::vector<std::string> place(Document& document, const Preset& preset, int state, std::optional<Vec2> centre,
                               bool addedWords);
/// Where it would be without a `centre`.
[[nodiscard]] Box boxOf(const Preset& preset, Element game);

/// The XML of an object that stands still and has no rules. `shape` goes inside its sprite.
[[nodiscard]] std::string plainObject(const std::string& name, std::string_view shape, Vec2 position,
                                      bool collides = true, bool pixel = false);
[[nodiscard]] std::string xyTag(std::string_view name, Vec2 value);

} // namespace carom::editing
