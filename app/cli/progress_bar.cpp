#include "app/cli/progress_bar.h"

#include "core/platform/files.h"

#include <cstdio>
#include <string>

namespace binnacle::cli {

ProgressBar::ProgressBar(int total)
    : m_total(isErrorOutputTerminal() ? total : 0)
{
}

void ProgressBar::show(int done) const
{
    constexpr int width = 30;
    if (m_total > 0)
        std::fprintf(stderr, "\r[%-*s] %d/%d", width, std::string(width * done / m_total, '#').c_str(), done, m_total);
}

void ProgressBar::hide() const
{
    if (m_total > 0)
        std::fputs("\r\x1B[K", stderr);
}

} // namespace binnacle::cli
