#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

/// Bare lists of objects, members and rules, each on its own lines. They are well-formed, but not whole games.
namespace carom::testing::levels {

inline std::string at(int x, int y)
{
    return fmt::format("<position><x>{}</x><y>{}</y></position>", x, y);
}

inline std::string object(const std::string& name, int x, int y = 0)
{
    return fmt::format("<object name=\"{}\">\n      {}\n    </object>", name, at(x, y));
}

inline std::string member(int x, int y = 0)
{
    return "<member>" + at(x, y) + "</member>";
}

inline std::string lines(const std::vector<std::string>& items, const std::string& indent)
{
    std::string text;
    for (const std::string& item : items)
        text.append("\n").append(indent).append(item);
    return text;
}

inline std::string level(const std::vector<std::string>& items)
{
    return "<game>\n  <objects>" + lines(items, "    ") + "\n  </objects>\n</game>\n";
}

inline std::string group(const std::vector<std::string>& items)
{
    return level({"<group name=\"g\">" + lines(items, "      ") + "\n    </group>"});
}

inline std::string rules(const std::vector<std::string>& items)
{
    return level({"<object name=\"a\"><collisions>" + lines(items, "      ") + "\n    </collisions></object>"});
}

} // namespace carom::testing::levels
