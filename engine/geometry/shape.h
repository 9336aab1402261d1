#pragma once

#include "geometry/vec2.h"

namespace carom {

struct Bitmap;

/// A body at one moment, as collision detection sees it.
struct Shape {
    Vec2 position; // top left, of a circle too
    Vec2 size;
    bool round = false;
    bool pixel = false;           // a pair with such a shape meets only by sharing a pixel
    const Bitmap* mask = nullptr; // without one, the whole box or circle is solid

    Box box() const { return {position, position + size}; }
    Vec2 centre() const { return position + size / 2; }
    double radius() const { return size.x / 2; }
    Shape moved(Vec2 by) const { return {position + by, size, round, pixel, mask}; }
};

/// The choices in which the two physics modes' geometry differs.
struct GeometryPolicy {
    bool roundPairs = false;     // otherwise the second of two circles is a square
    bool surfaceNormals = false; // otherwise a pixel hit's normal is the axis of motion
    double tolerance = 0;        // gaps and overlaps under this many pixels count as touching
};

/// Where and how a first shape meets a second.
struct Contact {
    double time = 0; // frames after the moment at which the shapes were given
    Vec2 point;
    Vec2 normal;             // unit length, from the second towards the first
    double depth = 0;        // how far along the normal the first must move to be clear
    Side side = Side::Top;   // of the second
    bool overlapped = false; // already overlapping, rather than swept into touch
    bool corner = false;     // on a box's corner, by a circle or another corner
};

/// Any pair of shapes, restated as a point and a box with rounded corners. They overlap when the point is inside.
struct Reduction {
    Vec2 point;
    Box core;
    double radius = 0;
    bool swapped = false; // the point stands for the second shape
};

inline Reduction reduce(const Shape& a, const Shape& b, const GeometryPolicy& policy)
{
    if (a.round && b.round && policy.roundPairs)
        return {a.centre(), {b.centre(), b.centre()}, a.radius() + b.radius()};
    if (a.round)
        return {a.centre(), b.box(), a.radius()};
    if (b.round)
        return {b.centre(), a.box(), b.radius(), true};
    return {a.position, {b.position - a.size, b.position + b.size}};
}

} // namespace carom
