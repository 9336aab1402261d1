#pragma once

#include "document/element.h"
#include "simulation/program.h"

/// Moving and sizing. A "piece" is an object, a group or a member element.
namespace carom::editing {

struct Move {
    Element piece;
    Vec2 by;
};

/// Shifts the starting position or velocity, touching only the axes that change. A member that inherits one gets its
/// own, so that the rest of its group stays as it is. `whole` is Word::Position or Word::Velocity.
[[nodiscard]] Edit shiftMotion(const std::vector<Move>& moves, Word whole);
[[nodiscard]] Edit shiftMember(Element member, Word whole, Vec2 by);

/// Changes the size of a rectangle, a circle or a text's font, or of each cell of a grid of them. A member that
/// inherits its sprite must be given its own first.
[[nodiscard]] Edit resize(Element sprite, Vec2 by);
/// Copies the group's sprite into a member that has none.
[[nodiscard]] Edit giveOwnSprite(Element member);

/// The objects that a piece makes: from `first` up to `second`.
[[nodiscard]] std::pair<ObjectId, ObjectId> objectsOf(const Program& program, Element piece);
/// Where they start.
[[nodiscard]] std::optional<Box> startBox(const Program& program, Element piece);

enum class Alignment : std::uint8_t { Left, Centre, Right, Top, Middle, Bottom };
/// Lines the pieces up within the box around them all or, if there is only one, within the window.
[[nodiscard]] std::vector<Move> align(const Program& program, const std::vector<Element>& pieces, Alignment alignment);
/// Makes the gaps between them equal, leaving the outer two where they are.
[[nodiscard]] std::vector<Move> distribute(const Program& program, const std::vector<Element>& pieces, Axis axis);

enum class Stacking : std::uint8_t { Back, Lower, Raise, Front };
/// Changes the place in the file, and so the drawing order, of the pieces' objects and groups.
[[nodiscard]] Edit restack(const std::vector<Element>& pieces, Stacking stacking);

/// The distinct object and group elements that hold the pieces, in file order.
[[nodiscard]] std::vector<Element> declarationsOf(const std::vector<Element>& pieces);

} // namespace carom::editing
