#include "widgets/panels/xmlassist.h"

#include "compiler/crosscheck.h"
#include "document/spelling.h"
#include "simulation/keys.h"
#include "widgets/core/editor.h"

#include <QRegularExpression>

namespace carom {
namespace {

/// The names of the elements that are open at the end of the text, innermost first, as far as it shows.
QStringList openElements(QString text)
{
    static const QRegularExpression comment("<!--.*?-->", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression tag(R"(<(/?)([\w:.-]+)[^<>]*?(/?)>)");
    QStringList open;
    for (const QRegularExpressionMatch& match : tag.globalMatch(text.remove(comment))) {
        if (match.capturedLength(1) == 0 && match.capturedLength(3) == 0)
            open.prepend(match.captured(2));
        else if (match.capturedLength(1) > 0 && !open.isEmpty())
            open.removeFirst();
    }
    return open;
}

/// A name can be two words; the element around it says which.
const Entry& entryCalled(const QString& name, const QString& parent)
{
    const std::string own = name.toStdString();
    for (const Entry& holder : vocabulary()) {
        if (const Word word = qt(holder.name) == parent ? wordIn(holder.word, own) : Word::Unknown;
            word != Word::Unknown)
            return entryOf(word);
    }
    const auto found = std::ranges::find(vocabulary(), own, &Entry::name);
    return found == vocabulary().end() ? entryOf(Word::Objects) : *found; // far down a long file, that is where one is
}

QStringList valuesFor(Editor& editor, const Field& field)
{
    QStringList values;
    const auto add = [&](const auto& names) {
        std::ranges::transform(names, std::back_inserter(values), [](std::string_view name) { return qt(name); });
    };
    if (field.type == Type::Choice)
        add(field.choices);
    else if (field.type == Type::Boolean)
        values = QStringList{"true", "false"};
    else if (field.type == Type::Color)
        add(colorNames());
    else if (field.type == Type::Button)
        add(keyNames);
    else if (isExpression(field.type))
        add(editor.compiler().expressionNames(*editor.program()));
    else if (field.type == Type::Class || isReference(field.type))
        add(candidatesFor(*editor.program(), field.type));
    return values;
}

} // namespace

Completions completionsAfter(Editor& editor, const QString& before)
{
    static const QRegularExpression startOfTag(R"(^<(/?)([\w:.-]*)$)");
    static const QRegularExpression inTag(
        R"(^<([\w:.-]+)(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s+([\w:.-]*)(\s*=\s*["'][^"']*)?$)");
    qsizetype wordStart = before.size();
    while (
        wordStart > 0
        && (before[wordStart - 1].isLetterOrNumber() || before[wordStart - 1] == '.' || before[wordStart - 1] == '_'))
        --wordStart;
    const QString last = before.mid(std::max<qsizetype>(before.lastIndexOf('<'), 0));
    const QStringList open = openElements(before);
    const Entry& parent = entryCalled(open.value(0), open.value(1));
    Completions found{before.mid(wordStart), {}};

    if (const QRegularExpressionMatch start = startOfTag.match(last); start.hasMatch()) {
        if (start.capturedLength(1) > 0)
            return {found.typed, open.isEmpty() ? QStringList() : QStringList{open[0] + '>'}};
        for (const Slot& slot : parent.children) {
            for (const Word word : slot.words) {
                if (!entryOf(word).caromOnly || editor.offersAddedWords() || word == Word::Physics)
                    found.choices << qt(entryOf(word).name);
            }
        }
    } else if (const QRegularExpressionMatch inside = inTag.match(last); inside.hasMatch()) {
        const Entry& entry = entryCalled(inside.captured(1), open.value(0));
        for (const Field& field : entry.attributes) {
            if (!inside.hasCaptured(3) && !last.contains(qt(field.name) + '='))
                found.choices << qt(field.name) + "=\"";
            else if (inside.hasCaptured(3) && inside.captured(2) == qt(field.name))
                found.choices = valuesFor(editor, field);
        }
    } else if (last.contains('>') && !last.startsWith("<!--")) {
        found.choices = valuesFor(editor, parent.text);
    }
    return found;
}

std::vector<XmlToken> xmlTokens(const QString& text, bool startsInComment)
{
    // One group for each kind of token, in their order.
    static const QRegularExpression token(
        R"x((</?[\w:.?-]+|[/?]?>)|([\w:.-]+(?=\s*=\s*["']))|((?<==)"[^"<]*"|(?<==)'[^'<]*')|(<!--.*?(?:-->|$)))x",
        QRegularExpression::DotMatchesEverythingOption);
    std::vector<XmlToken> tokens;
    qsizetype from = 0;
    if (startsInComment) {
        from = text.contains("-->") ? text.indexOf("-->") + 3 : text.size();
        tokens.push_back({XmlToken::Kind::Comment, 0, from});
    }
    for (const QRegularExpressionMatch& match : token.globalMatch(text, from))
        tokens.push_back(
            {static_cast<XmlToken::Kind>(match.lastCapturedIndex() - 1), match.capturedStart(), match.capturedEnd()});
    return tokens;
}

} // namespace carom
