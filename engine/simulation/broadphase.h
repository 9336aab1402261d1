#pragma once

#include "simulation/grid.h"

namespace carom {

/// Finds the objects near a box that could matter to a given object.
///
/// Objects are sorted into layers by what they are and what they have rules for, so that a crowd whose members
/// ignore each other costs nothing. Each layer has a grid of standing objects, which lasts, and one of moving
/// objects, which is filled anew in each frame.
class BroadPhase {
public:
    /// A lossy set of the classes and names that rules mention: a shared bit means "perhaps".
    using Tags = std::uint64_t;

    explicit BroadPhase(const Program& program);

    /// False for an object that no rule can ever involve with another.
    bool isIndexed(ObjectId id) const { return m_layerOf[id] != noLayer; }
    std::size_t layerOf(ObjectId id) const { return m_layerOf[id]; }
    /// Layers are numbered from the most populous.
    std::size_t layerCount() const { return m_layers.size(); }
    /// How far the object can travel before its swept box is better cut into pieces.
    double strideOf(ObjectId id) const { return m_layers[m_layerOf[id]].stride; }

    Grid::Version version(ObjectId id) const { return m_versions[id]; }
    /// Makes all of the object's boxes stale.
    void remove(ObjectId id) { ++m_versions[id]; }
    void addStanding(ObjectId id, const Bounds& bounds);
    void addMoving(ObjectId id, const Bounds& bounds)
    {
        m_layers[m_layerOf[id]].moving.insert(bounds, id, m_versions[id]);
    }
    void clearMoving();
    /// Whether so many standing boxes are stale that they should be cleared and added again.
    bool isLittered() const { return m_standingAdded > 2 * m_versions.size() + 64; }
    void clearStanding();

    /// Visits the objects touching `bounds` that may have a rule for `id`, or that it may have one for.
    template <class Visit> void forEachPartner(ObjectId id, const Bounds& bounds, Visit visit)
    {
        for (const std::uint8_t partner : m_layers[m_layerOf[id]].partners)
            query(m_layers[partner], bounds, visit);
    }

    /// Visits the objects touching `bounds` that may have `objectClass`, which some rule names in `unless`.
    template <class Visit> void forEachOfClass(NameId objectClass, const Bounds& bounds, Visit visit)
    {
        for (Layer& layer : m_layers) {
            if ((layer.is & m_classTags[objectClass]) != 0)
                query(layer, bounds, visit);
        }
    }

private:
    static constexpr std::uint8_t noLayer = 0xFF;

    struct Layer {
        Tags is = 0;
        Tags wants = 0;
        double stride = 0;
        Grid standing;
        Grid moving;
        std::vector<std::uint8_t> partners;
    };

    template <class Visit> void query(Layer& layer, const Bounds& bounds, Visit visit)
    {
        if (!layer.standing.isEmpty())
            layer.standing.query(bounds, m_versions, visit);
        if (!layer.moving.isEmpty())
            layer.moving.query(bounds, m_versions, visit);
    }

    std::vector<Tags> m_classTags; // by name
    std::vector<std::uint8_t> m_layerOf;
    std::vector<Layer> m_layers;
    std::vector<Grid::Version> m_versions;
    std::size_t m_standingAdded = 0;
};

} // namespace carom
