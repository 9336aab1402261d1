#pragma once

#include "simulation/observer.h"

namespace carom {

/// Passes every event on to each of several observers, in order.
class Observers final : public Observer {
public:
    /// Null ones are left out.
    Observers(std::initializer_list<Observer*> all) : m_all(all) { std::erase(m_all, nullptr); }

    void onHit(const Hit& hit, const LiveWorld& live) override { tell(&Observer::onHit, hit, live); }
    void onRule(ObjectId owner, const Rule& rule, Ruling ruling) override
    {
        tell(&Observer::onRule, owner, rule, ruling);
    }
    void beforeCommand(ObjectId owner, const Command& command, const LiveWorld& live) override
    {
        tell(&Observer::beforeCommand, owner, command, live);
    }
    void afterCommand(ObjectId owner, const Command& command, const LiveWorld& live) override
    {
        tell(&Observer::afterCommand, owner, command, live);
    }
    void onResolved(const LiveWorld& live) override { tell(&Observer::onResolved, live); }
    void onCapped(const Hit& hit) override { tell(&Observer::onCapped, hit); }
    void onJump(ObjectId object, Vec2 from, Vec2 to, double time) override
    {
        tell(&Observer::onJump, object, from, to, time);
    }
    void onPush(ObjectId object, Vec2 from, Vec2 to, const LiveWorld& live) override
    {
        tell(&Observer::onPush, object, from, to, live);
    }
    void beforeMovement(const LiveWorld& live) override { tell(&Observer::beforeMovement, live); }
    void onTurn(ObjectId object, const LiveWorld& live) override { tell(&Observer::onTurn, object, live); }
    void afterHits(const LiveWorld& live) override { tell(&Observer::afterHits, live); }
    void onStuckAgain(ObjectId object, Side edge) override { tell(&Observer::onStuckAgain, object, edge); }
    void afterMovement(const LiveWorld& live) override { tell(&Observer::afterMovement, live); }

private:
    template <class Event, class... Arguments> void tell(Event event, const Arguments&... arguments)
    {
        for (Observer* each : m_all)
            (each->*event)(arguments...);
    }

    std::vector<Observer*> m_all;
};

} // namespace carom
