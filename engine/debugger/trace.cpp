#include "debugger/trace.h"

#include "simulation/liveworld.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <fmt/compile.h>

namespace carom {

std::string jsonString(std::string_view text)
{
    const QByteArray array = QJsonDocument(QJsonArray{QString::fromUtf8(text)}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2).toStdString();
}

TraceWriter::TraceWriter(const Program& program)
    : m_program(program), m_lastBodies(program.objects.size()), m_lastTexts(program.objects.size())
{
    for (const Object& object : program.objects) {
        m_objectNames.push_back(jsonString(program.names[object.name]));
        for (const Variable& variable : object.variables)
            m_variableNames.push_back(
                jsonString(fmt::format("{}.{}", program.names[object.name], program.names[variable.name])));
    }
}

void TraceWriter::onHit(const Hit& hit, const LiveWorld& /*live*/)
{
    m_hits.push_back(hit);
}

void TraceWriter::onPush(ObjectId object, Vec2 from, Vec2 to, const LiveWorld& live)
{
    fmt::format_to(std::back_inserter(m_pushes), R"({{"t": {}, "object": {}, "from": [{}, {}], "to": [{}, {}]}}, )",
                   live.now(), m_objectNames[object], from.x + 0.0, from.y + 0.0, to.x + 0.0, to.y + 0.0);
}

std::string_view TraceWriter::line(const World& world)
{
    const auto out = std::back_inserter(m_line);
    const auto close = [this](std::string_view with) {
        if (m_line.ends_with(", "))
            m_line.resize(m_line.size() - 2);
        m_line += with;
    };
    m_line = fmt::format(R"({{"frame": {}, "state": {}, "objects": {{)", world.frame,
                         jsonString(m_program.names[m_program.states[world.state()].name]));
    for (std::size_t id = 0; id < world.bodies.size(); ++id) {
        // Adding zero turns -0 into 0.
        if (const Body& body = world.bodies[id]; m_lastTexts[id].empty() || body != m_lastBodies[id]) {
            m_lastBodies[id] = body;
            m_lastTexts[id] = fmt::format(FMT_COMPILE(R"({}: {{"x": {}, "y": {}, "vx": {}, "vy": {}, "alive": {}}}, )"),
                                          m_objectNames[id], body.position.x + 0.0, body.position.y + 0.0,
                                          body.velocity.x + 0.0, body.velocity.y + 0.0, body.alive);
        }
        m_line += m_lastTexts[id];
    }
    close(R"(}, "variables": {)");
    for (std::size_t slot = 0; slot < world.variables.size(); ++slot)
        fmt::format_to(out, "{}: {}, ", m_variableNames[slot], world.variables[slot] + 0.0);
    close(R"(}, "hits": [)");
    for (const auto& [pair, contact] : m_hits) {
        if (!pair.isEdge())
            fmt::format_to(out, R"({{"t": {}, "a": {}, "b": {}, "edge": "{}", "normal": [{}, {}], "depth": {}}}, )",
                           contact.time, m_objectNames[pair.a], m_objectNames[pair.b], nameOf(contact.side),
                           contact.normal.x + 0.0, contact.normal.y + 0.0, contact.depth);
    }
    close(R"(], "edges": [)");
    for (const auto& [pair, contact] : m_hits) {
        if (pair.isEdge())
            fmt::format_to(out, R"({{"t": {}, "a": {}, "edge": "{}"}}, )", contact.time, m_objectNames[pair.a],
                           nameOf(contact.side));
    }
    close(R"(], "pushes": [)");
    m_line += m_pushes;
    close("]}\n");
    m_pushes.clear();
    m_hits.clear();
    return m_line;
}

} // namespace carom
