#pragma once

#include "simulation/broadphase.h"
#include "simulation/heap/bond.h"

namespace carom::heap {

/// The solid pairs that may meet in the rest of the frame. Each object is filed with room to spare, and looks for
/// neighbours again only once it leaves that.
class Neighbours {
public:
    struct Near {
        Pair pair;
        Bond bond;
    };

    explicit Neighbours(const Program& program);

    /// Brings the list up to the stage's present time.
    void update(Stage& stage, bool midFrame);
    /// In order. It has every pair for which `areClose` holds, and others that depend on how the run got here.
    std::span<const Near> pairs() const { return m_pairs; }
    bool areClose(Pair pair) const;

private:
    void look(const Stage& stage, ObjectId id);
    void file(ObjectId id);

    const Program& m_program;
    BroadPhase m_index;
    std::vector<Box> m_reaches; // where each may go in this frame
    std::vector<Box> m_rooms;   // as filed
    std::vector<char> m_hasLeft;
    std::vector<ObjectId> m_left;
    std::vector<Near> m_pairs;
    std::vector<Near> m_found;
    int m_frame = none;
};

} // namespace carom::heap
