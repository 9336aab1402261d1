#pragma once

#include "simulation/heap/contacts.h"
#include "simulation/heap/members.h"

namespace carom::heap {

/// Decides when a heap stands still, when it may rest, and when it is a heap no more.
class Settling {
public:
    Settling(LiveWorld& live, Members& members, Contacts& contacts, Rest& rest);

    /// After gathering: what has lost something that it bore on may be about to move, however slowly.
    void noteLostContacts();
    /// Between solving and applying: a heap whose every member has been calm for a while stands quite still.
    void haltWhatIsCalm();
    /// The hit loop had a hit on a member, which it would not have if the member rested. `onStairs` says that all it
    /// did was to stick on pixels.
    void noteHit(Pair pair, bool onStairs);
    /// A new heap is given at least one whole frame.
    void noteFormed(ObjectId id) { m_formed.push_back(id); }
    /// At the end of the frame, before the members' calm is kept.
    void recount();
    /// At the end of the frame, takes out of the world's members and presses those that rest or have come apart.
    void settle();

private:
    /// What is known of a whole heap, kept under its root.
    struct Tally {
        bool calm = true;
        bool bears = false; // two members bear on each other, or it lies in a wedge
        bool leans = false; // on something slanted
        int supports = 0;
        int resting = none;
    };

    /// A member as the frame found it.
    struct Start {
        ObjectId id = noObject;
        Vec2 position;
        Calm calm;
    };

    Calm after(ObjectId id, Calm calm, Vec2 travel) const;
    Tally& tallyOf(ObjectId id) { return m_tallies[m_members.rootOf(id)]; }
    Tally& tallyOf(Pair pair) { return tallyOf(m_members.has(pair.a) ? pair.a : pair.b); }
    void tallyMembers();
    void tallyContacts();
    void layToRest();

    LiveWorld& m_live;
    Members& m_members;
    Contacts& m_contacts;
    Rest& m_rest;
    std::vector<Tally> m_tallies;
    std::vector<Start> m_starts;
    std::vector<ObjectId> m_hit;
    std::vector<ObjectId> m_formed;
    bool m_metStairs = false;
};

} // namespace carom::heap
