#include "widgets/core/forecaster.h"

#include "widgets/core/editor.h"
#include "widgets/core/player.h"

namespace carom {
namespace {

/// More would hide the level.
constexpr std::size_t mostPaths = 64;

} // namespace

Forecaster::Forecaster(const Editor& editor, const Player& player) : m_editor(editor), m_player(player)
{
    connect(&player, &Player::moved, this, &Forecaster::refresh);
    connect(&editor.selection(), &Selection::changed, this, [this] {
        m_job.cancel();
        m_paths.clear();
        refresh();
    });
}

void Forecaster::refresh()
{
    std::vector<ObjectId> objects;
    for (const ObjectId id : m_player.isPlaying() || !m_editor.isPlayable()
             ? std::vector<ObjectId>()
             : m_editor.selection().objects(*m_editor.program())) {
        if (const ObjectId shown = m_player.toShown(id);
            shown != noObject && m_player.world().bodies[shown].listed && objects.size() < mostPaths)
            objects.push_back(shown);
    }
    if (objects.empty()) {
        m_job.cancel();
        if (!std::exchange(m_paths, {}).empty())
            emit changed();
        return;
    }
    // During a drag, cancelling each forecast for the next would leave none to show.
    m_stale = m_job.isRunning() && m_editor.document().isPreviewing();
    if (m_stale)
        return;
    m_job.start(
        [this, timeline = std::make_shared<Timeline>(m_player.timeline()), objects](const Cancelled& cancelled) {
            return [this, paths = forecast(std::move(*timeline), objects, cancelled)] {
                m_paths = paths;
                emit changed();
                if (m_stale)
                    refresh();
            };
        });
}

} // namespace carom
