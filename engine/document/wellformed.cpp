#include "document/wellformed.h"

#include "document/limits.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "document/tree.h"
#include "document/validator.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <fmt/core.h>

namespace carom {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view schemaNamespace = "http://www.w3.org/2001/XMLSchema-instance";

/// A stretch of the source between elements.
struct Piece {
    enum Kind : std::uint8_t { Text, Comment, Cdata, Instruction, Doctype };

    Kind kind = Text;
    Span span;
    Span inner; // without its brackets
};

void warn(Diagnostics& found, std::size_t offset, const std::string& what, Fix fix)
{
    if (found.size() <= limits::problems)
        found.push_back({Severity::Warning, "xml", offset, what + ", so XMLGameEngine may refuse this file",
                         std::move(fix), Elsewhere::NeedsFix});
}

std::size_t sizeOfDoctype(std::string_view rest)
{
    int depth = 0;
    for (std::size_t at = 0; at < rest.size(); ++at) {
        const std::string_view here = rest.substr(at);
        if (here.starts_with("<!--"))
            at = std::min(rest.find("-->", at + 4), rest.size()) + 2;
        else if (here.starts_with("<?"))
            at = std::min(rest.find("?>", at), rest.size()) + 1;
        else if (here[0] == '"' || here[0] == '\'')
            at = std::min(rest.find(here[0], at + 1), rest.size());
        else if (here[0] == '<')
            ++depth;
        else if (here[0] == '>' && --depth == 0)
            return at + 1;
    }
    return rest.size();
}

/// The piece that `rest`, which starts at `begin` in the file, starts with.
Piece firstPiece(std::string_view rest, std::size_t begin)
{
    const auto bracketed = [&](Piece::Kind kind, std::string_view open, std::string_view close) {
        const std::size_t stop = std::min(rest.find(close, open.size()), rest.size());
        return Piece{
            kind, {begin, begin + std::min(stop + close.size(), rest.size())}, {begin + open.size(), begin + stop}};
    };
    if (rest.starts_with("<!--"))
        return bracketed(Piece::Comment, "<!--", "-->");
    if (rest.starts_with("<![CDATA["))
        return bracketed(Piece::Cdata, "<![CDATA[", "]]>");
    if (rest.starts_with("<?"))
        return bracketed(Piece::Instruction, "<?", "?>");
    const bool doctype = rest.starts_with('<');
    const Span span{begin, begin + (doctype ? sizeOfDoctype(rest) : std::min(rest.find('<'), rest.size()))};
    return {doctype ? Piece::Doctype : Piece::Text, span, span};
}

/// `gap` holds no element.
template <class Visit> void forEachPiece(const Tree& tree, Span gap, const Visit& visit)
{
    while (gap.begin < gap.end) {
        const Piece piece = firstPiece(tree.slice(gap), gap.begin);
        visit(piece);
        gap.begin = piece.span.end;
    }
}

/// Qt's reader is strict, and quick enough for a name.
bool isPlainName(std::string_view name)
{
    QXmlStreamReader reader(QByteArray::fromStdString(fmt::format("<{}/>", name)));
    return name.find(':') == npos && reader.readNextStartElement();
}

/// In text and attributes, a control character is an error, and is reported as that.
void checkForbidden(const Tree& tree, Span span, bool controls, Diagnostics& found)
{
    const std::string_view text = tree.slice(span);
    Edit edit;
    for (std::size_t at = 0; at < text.size() && edit.replacements().size() < limits::problems; ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (controls && byte < ' ' && whiteSpace.find(text[at]) == npos)
            edit += Edit({span.begin + at, span.begin + at + 1}, {});
        else if (byte == 0xEF && (text.substr(at, 3) == "\xEF\xBF\xBE" || text.substr(at, 3) == "\xEF\xBF\xBF"))
            edit += Edit({span.begin + at, span.begin + at + 3}, {});
    }
    if (!edit.isEmpty())
        warn(found, edit.replacements().front().span.begin, "XML does not allow this invisible character",
             {"Remove it", edit});
}

void checkComment(const Tree& tree, Span inner, Diagnostics& found)
{
    const std::string_view text = tree.slice(inner);
    const std::size_t first = text.find("--");
    if (first == npos && !text.ends_with('-'))
        return;
    std::string better(text);
    for (std::size_t at = first; at != npos; at = better.find("--", at)) {
        while (at < better.size() && better[at] == '-')
            better[at++] = '=';
    }
    if (better.ends_with('-'))
        better += ' ';
    if (first == npos)
        warn(found, inner.end - 1, "a comment may not end in '--->'", {"Add a space", {inner, better}});
    else
        warn(found, inner.begin + first, "a comment may not hold '--'", {"Write '=' for the dashes", {inner, better}});
}

void checkText(const Tree& tree, Span span, Diagnostics& found)
{
    const std::string_view text = tree.slice(span);
    for (std::size_t at = text.find("]]>"); at != npos; at = text.find("]]>", at + 1))
        warn(found, span.begin + at, "text may not hold ']]>'",
             {"Write ']]&gt;'", {{span.begin + at + 2, span.begin + at + 3}, "&gt;"}});
}

std::string_view targetOf(const Tree& tree, const Piece& instruction)
{
    const std::string_view text = tree.slice(instruction.inner);
    return text.substr(0, text.find_first_of(whiteSpace));
}

void checkPiece(const Tree& tree, const Piece& piece, Diagnostics& found)
{
    checkForbidden(tree, piece.inner, piece.kind != Piece::Text, found);
    if (piece.kind == Piece::Text) {
        checkText(tree, piece.inner, found);
    } else if (piece.kind == Piece::Comment) {
        checkComment(tree, piece.inner, found);
    } else if (piece.kind == Piece::Instruction && !isPlainName(targetOf(tree, piece))) {
        warn(found, piece.span.begin,
             fmt::format("a processing instruction may not be called {}", inQuotes(targetOf(tree, piece))),
             {"Remove it", {piece.span, {}}});
    } else if (piece.kind == Piece::Doctype) {
        // It can name files that are not exported, and has Xerces hold the game to it.
        found.push_back({Severity::Warning,
                         "xml",
                         piece.span.begin,
                         "Carom does not read a DOCTYPE, and XMLGameEngine may refuse a game that has one",
                         {"Remove it", {piece.span, {}}},
                         Elsewhere::NeedsFix});
    }
}

/// The declaration as it is, if that is right; otherwise a right one with the same encoding.
std::string mendedDeclaration(std::string_view written)
{
    static const QRegularExpression right(
        R"(^<\?xml\s+version\s*=\s*(["'])1\.0\1(\s+encoding\s*=\s*(["'])[^"']*\3)?(\s+standalone\s*=\s*(["'])(yes|no)\5)?\s*\?>$)");
    static const QRegularExpression encoding(R"(encoding\s*=\s*["']([\w.-]+)["'])",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromUtf8(written);
    if (right.match(text).hasMatch())
        return std::string(written);
    const QString name = encoding.match(text).captured(1);
    return fmt::format(R"(<?xml version="1.0"{}?>)",
                       name.isEmpty() ? "" : fmt::format(R"( encoding="{}")", name.toStdString()));
}

void checkDeclaration(const Tree& tree, Span span, bool isFirst, Diagnostics& found)
{
    if (!isFirst) {
        warn(found, span.begin, "a file may have only one XML declaration", {"Remove this one", {span, {}}});
        return;
    }
    const std::string better = mendedDeclaration(tree.slice(span));
    if (span.begin == 0) {
        if (better != tree.slice(span))
            warn(found, 0, "this is not a declaration of XML 1.0",
                 {fmt::format("Write {}", inQuotes(better)), {span, better}});
        return;
    }
    const std::string_view before = tree.slice({0, span.begin});
    const Span line{span.begin, std::min(tree.text().find_first_not_of("\r\n", span.end), tree.text().size())};
    const Edit edit = trimmed(before).empty()
        ? Edit({0, span.end}, better)
        : Edit({0, 0}, better + std::string(tree.slice({span.end, line.end}))) + Edit(line, {});
    warn(found, span.begin, "nothing may come before the XML declaration, not even a blank line",
         {"Move it to the start", edit});
}

/// The attribute that gives `prefix` its meaning at `element`; empty if none does.
std::string namespaceOf(Element element, std::string_view prefix)
{
    for (; element; element = element.parent()) {
        if (std::string name = element.attribute(fmt::format("xmlns:{}", prefix)); !name.empty())
            return name;
    }
    return {};
}

} // namespace

void checkOutsideRoot(Element root, Diagnostics& found)
{
    const Tree& tree = root.tree();
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; tree.text().starts_with(mark))
        warn(found, 0, "a file may have only one byte order mark", {"Remove the second", {{0, mark.size()}, {}}});
    bool declared = false;
    for (const Span gap : {Span{0, root.begin()}, Span{root.end(), tree.text().size()}}) {
        forEachPiece(tree, gap, [&](const Piece& piece) {
            if (piece.kind == Piece::Instruction && folded(targetOf(tree, piece)) == "xml")
                checkDeclaration(tree, piece.span, !std::exchange(declared, true), found);
            else
                checkPiece(tree, piece, found);
        });
    }
}

void checkOwnContent(Element element, Diagnostics& found)
{
    const Tree& tree = element.tree();
    for (std::size_t index = 0; index < element.attributeCount(); ++index)
        checkForbidden(tree, element.attributeAt(index).valueSpan, false, found);
    const auto check = [&](Span gap) {
        // Nearly every gap is white space or a number.
        if (std::ranges::any_of(tree.slice(gap), [](char c) { return c == '>' || c == '\xEF'; }))
            forEachPiece(tree, gap, [&](const Piece& piece) { checkPiece(tree, piece, found); });
    };
    std::size_t begin = element.content().begin;
    for (const Element child : element.children())
        check({std::exchange(begin, child.end()), child.begin()});
    check({begin, element.content().end});
}

bool checkQualified(Element element, const Element::Attribute& attribute, Diagnostics& found)
{
    const std::string_view name = attribute.name;
    const std::size_t colon = name.find(':');
    const std::string_view prefix = colon == npos ? "" : name.substr(0, colon);
    const std::string_view local = name.substr(colon + 1);
    const std::string_view value = element.tree().slice(attribute.valueSpan);
    const auto report = [&](const std::string& what, Fix fix = {}) {
        if (fix.edit.isEmpty())
            fix = {"Remove it", markup::setAttribute(element, name, {})};
        warn(found, attribute.nameSpan.begin, what, std::move(fix));
        return true;
    };
    const auto declaringXsi = [&](std::string label) {
        return Fix{std::move(label), markup::setAttribute(element, "xmlns:xsi", schemaNamespace)};
    };
    if (!isPlainName(local) || (colon != npos && !isPlainName(prefix)))
        return report(fmt::format("an attribute may not be called {}", inQuotes(name)));
    if (name == "xmlns")
        return value.empty() || report("a game's elements belong to no namespace");
    if (name == "xmlns:xsi")
        return value == schemaNamespace
            || report(fmt::format("xsi must stand for {}", schemaNamespace), declaringXsi("Write that"));
    if (prefix == "xmlns") {
        const bool reserved = local == "xml" || local == "xmlns" || value == "http://www.w3.org/2000/xmlns/"
            || value == "http://www.w3.org/XML/1998/namespace";
        static const QRegularExpression uri(R"(^([\w.~:/?#@!$&'()*+,;=-]|%[[:xdigit:]]{2})+\z)");
        return (!reserved && uri.match(QString::fromUtf8(value)).hasMatch())
            || report(fmt::format("the prefix {} may not stand for {}", inQuotes(local), inQuotes(value)));
    }
    if (prefix.empty() || prefix == "xml")
        return false;

    const std::string meaning = namespaceOf(element, prefix);
    const std::string undeclared = fmt::format("the prefix {} is not declared", inQuotes(prefix));
    if (name == schemaAttribute && element.word() == Word::Game && !trimmed(value).empty())
        return element.findAttribute("xmlns:xsi") || report(undeclared, declaringXsi("Declare it"));
    if (meaning.empty())
        return report(undeclared);
    if (prefix != "xsi" && meaning != schemaNamespace)
        return false;
    found.push_back({Severity::Warning,
                     "xml",
                     attribute.nameSpan.begin,
                     fmt::format("Carom ignores {} here, but XMLGameEngine may refuse it; a schema is named by {}",
                                 inQuotes(name), schemaAttribute),
                     {"Remove it", markup::setAttribute(element, name, {})},
                     Elsewhere::NeedsFix});
    return true;
}

std::optional<Diagnostic> declaredEntity(const Tree& tree, Span reference)
{
    constexpr std::size_t reach = 1U << 16U; // it is searched for each reference
    const std::string_view prolog = tree.slice({0, std::min(tree.root().begin(), reach)});
    if (prolog.find("<!DOCTYPE") == npos)
        return std::nullopt;
    Diagnostic problem{Severity::Error, "xml", reference.begin,
                       fmt::format("Carom does not read entities that are declared in a DOCTYPE; write the value of {} "
                                   "itself, or use a <variable>",
                                   inQuotes(tree.slice(reference)))};
    const QString name = QString::fromUtf8(tree.slice({reference.begin + 1, reference.end - 1}));
    const QRegularExpression plain(
        QString(R"(<!ENTITY\s+%1\s+(["'])([^"'<&%]{0,200})\1)").arg(QRegularExpression::escape(name)));
    if (const auto match = plain.match(QString::fromUtf8(prolog)); match.hasMatch()) {
        const std::string value = match.captured(2).toStdString();
        problem.fix = {fmt::format("Write {}", inQuotes(value)), {reference, value}};
    }
    return problem;
}

Edit withoutSpace(Element element)
{
    const Tree& tree = element.tree();
    const std::string word = element.text();
    bool plain = true;
    std::string remarks;
    forEachPiece(tree, element.content(), [&](const Piece& piece) {
        const std::string_view text = tree.slice(piece.inner);
        if (piece.kind == Piece::Comment || piece.kind == Piece::Instruction)
            remarks += tree.slice(piece.span);
        else if (text.find_first_of(" \t\r\n&") != npos)
            plain = false;
    });
    return plain ? Edit() : Edit(element.content(), markup::escaped(word) + remarks);
}

} // namespace carom
