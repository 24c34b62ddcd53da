#pragma once

#include "ui/editor/listing_view.h"
#include "ui/shell/shell.h"
#include "ui/widgets/resources_label.h"

#include <QTimer>

namespace kiln::ui {

/// The Code tab: what a device or target makes of the program in front, as it is typed. It builds only while in sight.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(const Shell &shell);
    ~CodePanel() override { m_stop.request_stop(); }

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Fetched {
        BuildResult build;
        ListingView::Code code;
    };

    void offerChoices();
    std::optional<BuildRequest> requestBeside(const BuildRequest &own) const;
    QFuture<void> refresh();
    QFuture<void> fetchAndShow(Device device);
    QFuture<Fetched> fetch(BuildRequest request, QString title, std::stop_token stop);
    void startAfresh();
    void showState(const QString &text);
    void showResources();

    const Shell &m_shell;
    QComboBox *m_device;
    QComboBox *m_beside;
    QLabel *m_state;
    ResourcesLabel *m_resources = new ResourcesLabel;
    ListingView *m_view;
    QString m_chosenDevice;

    QTimer m_pause;
    std::stop_source m_stop;
    bool m_isFetching = false;
    Revision m_fetched = 0;
    /// The last two that were good, and differ.
    std::optional<Fetched> m_latest;
    std::optional<Fetched> m_earlier;
};

} // namespace kiln::ui
