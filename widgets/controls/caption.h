#pragma once

#include <QLabel>

namespace carom {

/// Plain text in a form. Dragging it sideways can scrub the number beside it.
class Caption : public QLabel {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Plain, Strong, Quiet, Heading };
    struct Scrub {
        std::function<void(double total)> preview;
        std::function<void()> commit;
        std::function<void()> cancel;
    };

    explicit Caption(QWidget* parent = nullptr);

    void setUp(const QString& text, Look look, bool wraps = false);
    void setScrub(Scrub scrub);
    void stopScrubbing();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Scrub m_scrub;
    Scrub m_active; // as it was at the press: the form is set up anew at every step
    double m_from = 0;
};

} // namespace carom
