#pragma once

#include "simulation/observer.h"
#include "simulation/world.h"

namespace carom {

[[nodiscard]] std::string jsonString(std::string_view text);

/// Writes `carom run --trace`: a line of JSON for each frame that it has watched.
class TraceWriter final : public Observer {
public:
    explicit TraceWriter(const Program& program);

    void onHit(const Hit& hit, const LiveWorld& live) override;
    void onPush(ObjectId object, Vec2 from, Vec2 to, const LiveWorld& live) override;
    /// The world, with the hits and pushes seen since the last call. Valid until the next.
    std::string_view line(const World& world);

private:
    const Program& m_program;
    std::vector<std::string> m_objectNames; // as JSON
    std::vector<std::string> m_variableNames;
    std::vector<Hit> m_hits;
    std::string m_pushes; // as JSON
    std::string m_line;
    // Most objects stand still, and writing numbers is the slow part.
    std::vector<Body> m_lastBodies;
    std::vector<std::string> m_lastTexts;
};

} // namespace carom
