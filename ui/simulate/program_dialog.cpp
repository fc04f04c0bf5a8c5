#include "ui/simulate/program_dialog.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSpinBox>

namespace lockscope::ui {

ProgramDialog::ProgramDialog(Workspace& workspace, Lab& lab, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_lab(lab),
      m_address(named(new QLineEdit, "sandboxAddress", tr("The sandbox's address"))),
      m_port(named(new QSpinBox, "sandboxPort", tr("Port"))),
      m_copy(primaryButton(tr("Copy"), "copyAddress",
                           [this] { QGuiApplication::clipboard()->setText(m_address->text()); })),
      m_startSandbox(
          button(tr("Start the sandbox"), "startSandbox", [this] { m_workspace.ensemble().startSandbox(1); })),
      m_stopClients(button(tr("Stop the simulated clients"), "stopClients", [this] { m_lab.stop(); })),
      m_state(paragraph()), m_refusal(new Banner("portRefusal"))
{
    setWindowTitle(tr("Connect your program"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_address->setReadOnly(true);
    m_address->setFont(fixedFont());
    m_state->setObjectName("programState");
    // A sandbox of three servers takes the next two ports as well.
    m_port->setRange(0, 65533);
    m_port->setSpecialValueText(tr("Any free one"));
    m_port->setValue(Ensemble::chosenPort());
    auto* use = button(tr("Use and remember"), "usePort", [this] { usePort(); });
    setLayout(column({paragraph(tr("Give your program this address in place of its ZooKeeper. Only programs on "
                                   "this machine can reach it.")),
                      row({{m_address, 1}, m_copy}), row({label(tr("Port")), m_port, use, Stretch()}), m_refusal,
                      paragraph(tr("Its locks appear in Monitor by themselves, with the watches that it sets. "
                                   "Messages, below the lock, shows "
                                   "its calls. The fault buttons in Simulate work on its sessions."),
                                "muted"),
                      m_state, Stretch(),
                      row({m_startSandbox, m_stopClients, Stretch(),
                           button(tr("Close"), "closeProgram", [this] { close(); })})},
                     16, 10));
    use->setDefault(true);
    setMinimumWidth(fontMetrics().height() * 32);
    connect(&workspace, &Workspace::changed, this, &ProgramDialog::refresh);
    connect(&lab, &Lab::changed, this, &ProgramDialog::refresh);
    refresh();
}

void ProgramDialog::usePort()
{
    try {
        m_workspace.ensemble().choosePort(static_cast<std::uint16_t>(m_port->value()));
        m_refusal->say(Banner::Tone::Note, {});
    } catch (const Error& error) {
        m_refusal->say(Banner::Tone::Danger, errorText(error));
    }
}

void ProgramDialog::refresh()
{
    const auto& ensemble = m_workspace.ensemble();
    const bool isOpen = ensemble.door() != nullptr;
    if (const auto address = isOpen ? fromUtf8(ensemble.profile().servers) : QString();
        address != m_address->text())
        m_address->setText(address);
    m_copy->setEnabled(isOpen);
    m_startSandbox->setVisible(!isOpen && !ensemble.isStarting());
    m_stopClients->setVisible(isOpen && m_lab.isRunning());
    const auto guests = static_cast<int>(m_workspace.listening().guests().size());
    if (ensemble.isStarting())
        m_state->setText(tr("Starting the sandbox…"));
    else if (ensemble.isOutside())
        m_state->setText(tr("The window is connected to another ensemble. Starting the sandbox disconnects it."));
    else if (!isOpen)
        m_state->setText(ensemble.failure().isEmpty() ? tr("The sandbox is not running.") : ensemble.failure());
    else
        m_state->setText(guests == 0 ? "○ " + tr("No program has connected yet.")
                                     : "● " + tr("%n outside session(s) connected.", nullptr, guests));
}

} // namespace lockscope::ui
