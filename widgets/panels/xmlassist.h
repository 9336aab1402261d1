#pragma once

#include <QStringList>

namespace carom {

class Editor;

/// What could be typed at the end of some XML, which need not be well-formed.
struct Completions {
    QString typed; // the start of the word, which a choice replaces
    QStringList choices;
};

[[nodiscard]] Completions completionsAfter(Editor& editor, const QString& before);

/// A stretch of XML to be coloured.
struct XmlToken {
    enum class Kind : std::uint8_t { Tag, Attribute, Value, Comment };

    Kind kind = Kind::Tag;
    qsizetype begin = 0;
    qsizetype end = 0;
};

[[nodiscard]] std::vector<XmlToken> xmlTokens(const QString& text, bool startsInComment);

} // namespace carom
