#pragma once

#include "compiler/symbols.h"

#include <set>
#include <utility>

namespace carom {

/// The step of XMLGameEngine's loading at which a value is worked out. It decides which names have values there.
enum class Phase : std::uint8_t { Constant, Sprite, Number, Position, Build, State };

/// Reads the values and names in one unit's elements, noting in the unit what it read and what was wrong.
class ValueReader {
public:
    ValueReader(Symbols& symbols, Unit& unit, Element root);

    CompilerTools& tools() const { return m_symbols.tools(); }
    Unit& unit() const { return m_unit; }
    /// `owner` is the declared name. Random values are drawn for `drawer`, which may be one of its cells.
    void setOwner(NameId owner, NameId drawer);
    /// Tells apart the draws that one element makes for one object.
    void setDraw(unsigned draw) { m_draw = draw; }

    /// The value of an element, or `otherwise` if it is missing, empty or wrong.
    double number(Element value, Phase phase, double otherwise = 0);
    Vec2 vector(Element xy, Phase phase);
    /// A number that must not be negative.
    double extent(Element value, Phase phase, double otherwise);
    /// Of all values read so far: Known, or what went wrong.
    Symbol::Status status() const { return m_status; }

    /// The function of texts' and images' sizes that a position is, if it mentions any.
    std::optional<Placement> placement(Element x, Element y);
    bool takeMeasuredFlag() { return std::exchange(m_readMeasured, false); }

    NameId intern(std::string_view name) const;
    /// Reads an attribute that names something, and has it checked later.
    NameId reference(Element element, std::string_view attribute, Selector of = {});
    SourceOffset offsetOf(Element element) const { return static_cast<SourceOffset>(element.begin() - m_root.begin()); }
    /// Says each thing about each place once, however many cells read it.
    void report(const Diagnostic& diagnostic);

private:
    struct Site {
        Element element;
        std::string_view attribute; // empty for its text
    };

    std::optional<double> evaluate(const std::string& text, Site site, Phase phase);
    std::optional<double> read(NameId spelt, const std::string& text, Site site, Phase phase);
    void compareWithXmlGameEngine(NameId spelt, const Symbols::Found& found, bool later, const std::string& text,
                                  Site site, Phase phase);
    void fail(Symbol::Status status, std::string_view code, Site site, std::string message,
              const std::string& better = {});
    double draw(Element random) const;

    Symbols& m_symbols;
    Unit& m_unit;
    Element m_root;
    NameId m_owner = noName;
    NameId m_drawer = noName;
    unsigned m_draw = 0;
    Symbol::Status m_status = Symbol::Status::Known;
    bool m_readMeasured = false;
    std::set<std::pair<std::size_t, std::string>> m_reported;
};

} // namespace carom
