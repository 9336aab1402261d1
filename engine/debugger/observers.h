#pragma once

#include "simulation/observer.h"

namespace carom {

/// Passes every event on to each of several observers, in order.
class Observers final : public Observer {
public:
    /// Null ones are left out.
    Observers(std::initializer_list<Observer*> all) : m_all(all) { std::erase(m_all, nullptr); }

    void onHit(const Hit& hit, const Stage& stage) override { tell(&Observer::onHit, hit, stage); }
    void onRule(ObjectId owner, const Rule& rule, Ruling ruling) override
    {
        tell(&Observer::onRule, owner, rule, ruling);
    }
    void beforeCommand(ObjectId owner, const Command& command, const Stage& stage) override
    {
        tell(&Observer::beforeCommand, owner, command, stage);
    }
    void afterCommand(ObjectId owner, const Command& command, const Stage& stage) override
    {
        tell(&Observer::afterCommand, owner, command, stage);
    }
    void onResolved(const Stage& stage) override { tell(&Observer::onResolved, stage); }
    void onCapped(const Hit& hit) override { tell(&Observer::onCapped, hit); }
    void onJump(ObjectId object, Vec2 from, Vec2 to, double time) override
    {
        tell(&Observer::onJump, object, from, to, time);
    }
    void onPush(ObjectId object, Vec2 from, Vec2 to, const Stage& stage) override
    {
        tell(&Observer::onPush, object, from, to, stage);
    }
    void beforeMovement(const Stage& stage) override { tell(&Observer::beforeMovement, stage); }
    void onTurn(ObjectId object, const Stage& stage) override { tell(&Observer::onTurn, object, stage); }
    void afterHits(const Stage& stage) override { tell(&Observer::afterHits, stage); }
    void onStuckAgain(ObjectId object, Side edge) override { tell(&Observer::onStuckAgain, object, edge); }
    void afterMovement(const Stage& stage) override { tell(&Observer::afterMovement, stage); }

private:
    template <class Event, class... Arguments> void tell(Event event, const Arguments&... arguments)
    {
        for (Observer* each : m_all)
            (each->*event)(arguments...);
    }

    std::vector<Observer*> m_all;
};

} // namespace carom
