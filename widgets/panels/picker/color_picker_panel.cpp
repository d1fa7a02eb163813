#include "widgets/panels/picker/color_picker_panel.h"

#include "core/base/text.h"
#include "core/log/export/csv_text.h"
#include "core/vision/image_file.h"
#include "core/vision/largest_blob.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/panels/picker/sample_list.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace binnacle {

ColorPickerPanel::ColorPickerPanel(std::unique_ptr<Picker> ownPicker)
    : PickerPanel(
        std::move(ownPicker), [](const Picker &each) { return std::make_unique<Overlays>(each); },
        tr("Connect a camera, or open a picture to pick colours from."))
    , m_leastPixels(new QSpinBox)
    , m_noiseRadius(new QSpinBox)
    , m_blobSummary(makeHint())
    , m_plot(makeButton(tr("Plot"), {}))
{
    QComboBox *space = sidebar().methodBox();
    describe(space, tr("Colour space"), tr("HSV best survives a change of light. OpenMV uses LAB, and JPEG uses YUV."));
    space->addItems({u"YUV"_s, tr("HSV: for changing light"), u"LAB"_s});
    connect(space, &QComboBox::activated, this, [this](int place) {
        picker().setSpace(ColorSpace(place));
        picker().finishEdit();
    });
    m_plot->setToolTip(
        tr("Plot where the largest blob is, and its size. For a folder of pictures, save that as a table."));
    connect(m_plot, &QPushButton::clicked, this, &ColorPickerPanel::plotBlob);
    sidebar().buttonRow()->addWidget(m_plot);
    sidebar().controlColumn()->addLayout(makeLightRow());
    sidebar().controlColumn()->addLayout(makeFilterForm());
    m_blobSummary->setObjectName(u"blobSummary"_s);
    m_blobSummary->setFixedHeight(2 * m_blobSummary->fontMetrics().lineSpacing());
    m_blobSummary->setAlignment(Qt::AlignTop);
    sidebar().controlColumn()->addWidget(m_blobSummary);
    pictureColumn().insertWidget(1, new SampleList(picker()));
    showControls();
}

QLayout *ColorPickerPanel::makeLightRow()
{
    // Steps of ten make it easy to land on 100 again.
    constexpr int stepPercent = 10;
    auto *light = new QSlider(Qt::Horizontal);
    describe(light, tr("Light"),
             tr("Preview the picture in darker or brighter light. Samples are always taken as they are."));
    light->setRange(30 / stepPercent, 170 / stepPercent);
    light->setValue(100 / stepPercent);
    light->setPageStep(1);
    light->setFocusPolicy(Qt::TabFocus);
    QLabel *value = makeCaption(tr("%1 %").arg(100));
    value->setMinimumWidth(value->sizeHint().width() + 2);
    connect(light, &QSlider::valueChanged, this, [this, value](int steps) {
        value->setText(tr("%1 %").arg(steps * stepPercent));
        picker().setLightPercent(steps * stepPercent);
    });
    return makeRow({makeCaption(tr("Light")), {light, 1}, value});
}

QLayout *ColorPickerPanel::makeFilterForm()
{
    auto *form = new QFormLayout;
    addDescribedRow(form, tr("Smallest blob"), m_leastPixels, tr("A blob of fewer pixels is not counted"));
    addDescribedRow(form, tr("Remove noise"), m_noiseRadius,
                    tr("Specks and lines up to twice this many pixels across leave the mask"));
    m_leastPixels->setRange(0, BlobFilter::largestLeastPixels);
    m_noiseRadius->setRange(0, BlobFilter::largestNoiseRadius);
    m_noiseRadius->setSpecialValueText(tr("Off"));
    for (QSpinBox *box : {m_leastPixels, m_noiseRadius}) {
        box->setKeyboardTracking(false);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            picker().setBlobFilter({m_leastPixels->value(), m_noiseRadius->value()});
            picker().finishEdit();
        });
    }
    return form;
}

void ColorPickerPanel::showControls()
{
    PickerPanel::showControls();
    sidebar().methodBox()->setCurrentIndex(int(picker().space()));
    const BlobFilter &filter = picker().palette().blobFilter;
    for (const auto &[box, value] :
         {std::pair(m_leastPixels, filter.leastPixels), {m_noiseRadius, filter.noiseRadius}}) {
        if (const QSignalBlocker quiet(box); box->value() != value)
            box->setValue(value);
    }
    const bool hasColor = picker().frame() && picker().limits().isUsed();
    setDisabledReason(m_plot, hasColor ? QString() : tr("Sample a colour first"));
    m_plot->setText(picker().stillPath().isEmpty() ? tr("Plot") : tr("Table…"));
    const std::vector<ConnectedBlob> &blobs = picker().match().blobs;
    QString summary = hasColor ? tr("%1 blobs", nullptr, pluralCount(blobs.size())).arg(blobs.size()) : QString();
    if (!blobs.empty()) {
        const QPoint centre = blobs.front().centre.toPoint();
        summary += u'\n'
            + tr("Largest: %1 pixels at %2, %3", nullptr, pluralCount(blobs.front().pixelCount))
                  .arg(blobs.front().pixelCount)
                  .arg(centre.x())
                  .arg(centre.y());
    }
    m_blobSummary->setText(summary);
}

void ColorPickerPanel::plotBlob()
{
    if (!picker().stillPath().isEmpty()) {
        askSaveFile(this, tr("Save the largest blob of each picture in this folder"), u"blobs.csv"_s, {},
                    [this](const QString &path) { saveFolderBlobs(path); });
        return;
    }
    const QString &name = picker().palette().names[picker().bin()];
    for (const auto &[field, title] :
         {std::pair("x_px", tr("%1: x")), {"y_px", tr("%1: y")}, {"pixels", tr("%1: pixels")}}) {
        FieldReference reference = session()->referenceTo(picker().blobKey(field));
        reference.title = title.arg(name.isEmpty() ? tr("Bin %1").arg(picker().bin()) : name);
        reference.unit = std::string_view(field).ends_with("_px") ? u"px"_s : QString();
        emit plotRequested(reference);
    }
}

void ColorPickerPanel::saveFolderBlobs(const QString &path)
{
    const QStringList paths = folderPictures().isEmpty() ? QStringList{picker().stillPath()} : folderPictures();
    saveInBackground(
        path, [paths, bin = picker().limits(), filter = picker().palette().blobFilter](const JobControl &control) {
            std::string table = "file";
            for (const Field &field : largestBlobFields({}))
                table.append(",").append(field.name);
            table += ",error\n";
            for (qsizetype i = 0; i < paths.size() && !control.stop.stop_requested(); ++i) {
                const Result<QImage> image = readImage(paths[i]);
                csv::appendText(table, QFileInfo(paths[i]).fileName().toStdString());
                for (const Field &field :
                     largestBlobFields(BlobFinder(image.value_or(QImage())).find(bin, filter).blobs)) {
                    table += ',';
                    if (image && std::isfinite(*toDouble(field.value)))
                        csv::appendValue(table, field.value);
                }
                table += ',';
                csv::appendText(table, image ? "" : image.error().message.toStdString());
                table += '\n';
                control.onProgress(double(i + 1) / double(paths.size()));
            }
            return Result<Bytes>(toBytes(asBytes(table)));
        });
}

} // namespace binnacle
