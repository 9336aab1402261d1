#pragma once

#include "simulation/executor.h"
#include "simulation/heap/forming.h"
#include "simulation/heap/settling.h"
#include "simulation/heap/throats.h"

namespace carom::heap {

/// Plays things that stick to each other, once there are too many to take hit by hit.
///
/// In a heap every hit changes every velocity, and brings on more hits. So its contacts are solved together at the
/// start of the frame, beginning from the last frame's answer, and the hit loop leaves those pairs alone. Anything else
/// that meets a member is still an ordinary hit, after which the heap mends what that has upset.
class Heaps {
public:
    Heaps(LiveWorld& live, HitFinder& finder, Dispatcher& dispatcher, Rest& rest);

    /// Solves the frame's contacts, without yet changing any velocity.
    void begin();
    /// The contacts that have become hits since the last call. Their rules are to be run.
    std::span<const Contacts::Held* const> takeHits();
    Hit hitOf(const Contacts::Held& held) const { return hitAt(held.pair, m_contacts.rowOf(held).normal); }
    /// Sets the members going, after whatever those rules have changed.
    void start();

    /// After `start`: members that can meet nothing but what they are held against, or what comes looking for them.
    std::span<const ObjectId> sheltered();
    /// Null unless there are heaps in this frame.
    const Contacts* contacts() const { return m_active ? &m_contacts : nullptr; }
    /// A hit of the hit loop has had its rules. It was the pair's `meeting`th in this frame.
    void note(const Hit& hit, Response first, Response second, int meeting)
    {
        if (m_active || first.losesEnergy() || second.losesEnergy())
            noteNear({hit, first, second, meeting});
    }
    /// The hits of one round have had all their effects.
    void endRound()
    {
        if (m_active || m_hasFormed || !m_live.world().heaps.resting.empty())
            mend();
    }
    /// Objects stand where they end the frame.
    void end();

private:
    struct Noted {
        Hit hit;
        Response first;
        Response second;
        int meeting = 0;
    };

    enum class When : std::uint8_t { AtStart, AfterFirstHits, MidFrame };

    void gather(When when);
    void gatherPair(const Neighbours::Near& near, std::span<const Press> presses, When when);
    bool mayHold(Pair pair, double gap, bool movesA, bool movesB) const;
    Hit hitAt(Pair pair, Vec2 normal) const;
    void noteNear(const Noted& noted);
    void pin(ObjectId id, ObjectId terrain);
    void hold(const Noted& noted);
    void mend();
    void keepState();

    LiveWorld& m_live;
    HitFinder& m_finder;
    Dispatcher& m_dispatcher;
    Rest& m_rest;
    Forming m_forming;
    Members m_members;
    Throats m_throats;
    Contacts m_contacts;
    Settling m_settling;
    std::vector<const Contacts::Held*> m_bearing;
    std::vector<Noted> m_noted;
    std::vector<ObjectId> m_exposed; // close to something that they are not held against
    std::vector<ObjectId> m_sheltered;
    bool m_isMended = false; // since it was gathered
    bool m_active = false;
    bool m_hasFiled = false;
    bool m_hasFormed = false; // in this round
};

} // namespace carom::heap
