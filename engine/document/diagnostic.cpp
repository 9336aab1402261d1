#include "document/diagnostic.h"

#include <fmt/core.h>

#include <algorithm>

namespace carom {

Diagnostic Diagnostic::shifted(std::ptrdiff_t by) const
{
    return {severity, code, offset + by, message, {fix.label, fix.edit.shifted(by)}, elsewhere};
}

bool hasErrors(const Diagnostics& diagnostics)
{
    return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity) != diagnostics.end();
}

std::string_view nameOf(Severity severity)
{
    if (severity == Severity::Note)
        return "note";
    return severity == Severity::Error ? "error" : "warning";
}

Location Locator::at(std::size_t offset)
{
    if (offset < m_offset)
        *this = Locator(m_text);
    for (offset = std::min(offset, m_text.size()); m_offset < offset; ++m_offset) {
        const char byte = m_text[m_offset];
        if (byte == '\n' || (byte == '\r' && m_text.substr(m_offset + 1, 1) != "\n"))
            m_location = {m_location.line + 1, 1};
        else if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U)
            ++m_location.column;
    }
    return m_location;
}

std::string describe(const Diagnostics& diagnostics, std::string_view file, std::string_view text)
{
    Locator locator(text);
    std::string lines;
    for (const Diagnostic& each : diagnostics) {
        const Location at = locator.at(each.offset);
        lines += fmt::format("{}:{}:{}: {}: {}\n", file, at.line, at.column, nameOf(each.severity), each.message);
    }
    return lines;
}

} // namespace carom
