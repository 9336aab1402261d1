#pragma once

#include "widgets/panels/fields.h"

namespace carom {

class Player;

/// Writes rules, actions, keys and conditions into a form as sentences made of controls.
class Sentences {
public:
    Sentences(const Fields& fields, Player& player)
        : m_fields(fields), m_form(fields.form()), m_editor(fields.editor()), m_player(player)
    {
    }

    /// `lead` goes before it, such as its number in the order of running.
    void rule(Element rule, const QString& lead = {});
    void ruleAdder(Element declaration);
    void action(Element action);
    void input(Element input);
    void condition(Element condition);

private:
    /// Fills in the vocabulary's template. Returns ways to add the optional parts that it left out.
    Options phrase(Element element, std::string_view pattern);
    void words(Element element, std::string_view pattern);
    void commands(Element list);
    void grip(Element element);
    void breakpoint(Element rule);
    Options filtersFor(Element rule) const;

    Fields m_fields;
    Form& m_form;
    Editor& m_editor;
    Player& m_player;
};

/// A rule's commands as plain words, such as "bounce, add 1 to paddle.score".
[[nodiscard]] QString plainCommands(Element list);
/// The whole rule in plain words.
[[nodiscard]] QString plainRule(Element rule);

} // namespace carom
