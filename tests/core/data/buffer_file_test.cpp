#include "core/data/buffer_file.h"
#include "core/data/fill.h"
#include "core/data/npy.h"
#include "tests/core/run/run_fixture.h"

#include <QRandomGenerator>

namespace kiln::test {
namespace {

class BufferFiles : public testing::Test {
public:
    void numPy(const QString &script) const
    {
        const Finished python = runNumPy(script, sandbox.path());
        EXPECT_EQ(python.exitCode, 0) << qPrintable(python.err);
    }
    Expected<Buffer> load(const QString &name, const QString &type) const
    {
        return loadBuffer(sandbox.path(name), type == "Particle" ? particleType() : *builtInType(type));
    }
    QString numbers(const QString &name, const QString &type) const
    {
        const Expected<Buffer> buffer = load(name, type);
        return buffer ? numbersIn(*buffer) : buffer.error();
    }
    static Buffer ramp(const DataType &type, const QList<qint64> &shape)
    {
        return {.type = type, .shape = shape, .bytes = filled({.kind = Fill::Kind::Ramp}, type, productOf(shape))};
    }

    Sandbox sandbox;
};

TEST_F(BufferFiles, NumPysFilesOfEveryTypeByteOrderLayoutAndVersionReadRight)
{
    numPy(R"(
names = dict(char='i1', uchar='u1', short='i2', ushort='u2', int='i4', uint='u4', long='i8', ulong='u8', half='f2', float='f4', double='f8')
for name, code in names.items():
    for variant in range(4):
        array = np.arange(24).reshape(2, 3, 4).astype('<>'[variant % 2] + code, order='CF'[variant // 2])
        with open(f'{name}{variant}.npy', 'wb') as file:
            np.lib.format.write_array(file, array, version=(variant % 3 + 1, 0))
)");
    for (int scalar = 0; scalar <= int(Scalar::Double); ++scalar) {
        const QString type = keyOf(Scalar(scalar));
        for (const char *variant : {"0", "1", "2", "3"}) {
            const Expected<Buffer> buffer = load(type + variant + ".npy", type);
            ASSERT_TRUE(buffer) << qPrintable(buffer.error());
            EXPECT_EQ(buffer->bytes, ramp(*builtInType(type), {24}).bytes) << qPrintable(type + variant);
            EXPECT_EQ(buffer->shape, (QList<qint64>{4, 3, 2}));
        }
    }
    EXPECT_EQ(load("float3.npy", "float4")->shape, (QList<qint64>{3, 2}));
    EXPECT_TRUE(numbers("float0.npy", "float3").startsWith("0 1 2 4 5 6 8"));
}

TEST_F(BufferFiles, OtherArraysReadRightOrAreRefusedWithTheReason)
{
    numPy(R"(
np.save('bool.npy', [True, False]); np.save('scalar.npy', np.float32(2.5)); np.save('empty.npy', np.zeros(0, 'f4'))
np.save('complex.npy', np.array([[1+2j, 3+4j], [5+6j, 7+8j]], '>c8', order='F')); np.save('wide.npy', np.ones(3))
np.save('long.npy', np.ones(2, np.longdouble)); np.save('text.npy', ['a']); np.save('object.npy', np.array([{}]))
np.save('date.npy', np.zeros(1, 'M8[s]')); np.savez(open('zip.npy', 'wb'), a=[1])
np.save('packed.npy', np.array([(1, (2, 3, 4), [(5,), (6,), (7,)])], [('类', 'i1'), ('p', '>f4', 3), ('q', [('id', 'i2')], 3)]))
)");
    EXPECT_EQ(numbers("bool.npy", "uchar"), "1 0");
    EXPECT_EQ(numbers("scalar.npy", "float"), "2.5");
    EXPECT_EQ(numbers("complex.npy", "float2"), "1 2 3 4 5 6 7 8");
    EXPECT_EQ(numbers("packed.npy", "Particle"), "1 2 3 4 5 6 7");
    EXPECT_THAT(load("wide.npy", "float"),
                FailsWith("holds float64, and float needs float32. Save it with astype(numpy.float32)"));
    EXPECT_THAT(load("wide.npy", "double2"), FailsWith("3 numbers, which is no multiple of the 2"));
    EXPECT_THAT(load("wide.npy", "Particle"), FailsWith("needs (int8, float32"));
    EXPECT_THAT(load("empty.npy", "float"), FailsWith("no numbers"));
    EXPECT_THAT(load("zip.npy", "float"), FailsWith(".npz"));
    for (const char *name : {"long.npy", "text.npy", "object.npy", "date.npy"})
        EXPECT_THAT(load(name, "float"), FailsWith("which OpenCL C lacks"));
    sandbox.write("cut.npy", sandbox.read("wide.npy").chopped(1));
    EXPECT_THAT(load("cut.npy", "double"), FailsWith("announces 24 bytes of data, and 23 follow"));
    sandbox.write("renamed.bin", sandbox.read("wide.npy"));
    EXPECT_THAT(load("renamed.bin", "double"), FailsWith("ending .npy"));
}

TEST_F(BufferFiles, NumPyReadsWhatKilnSaves)
{
    ASSERT_TRUE(saveBuffer(sandbox.path("图 1.NPY"), ramp(*builtInType("half3"), {4, 2})));
    ASSERT_TRUE(saveBuffer(sandbox.path("particles.npy"), ramp(particleType(), {2})));
    ASSERT_TRUE(saveBuffer(sandbox.path("particles.csv"), ramp(particleType(), {1})));
    numPy(R"(
a = np.load('图 1.NPY'); assert a.dtype == 'f2' and (a == np.arange(24).reshape(2, 4, 3)).all()
p = np.load('particles.npy'); assert p.itemsize == 48 and p['tag'].tolist() == [0, 7]
assert p['position'][1].tolist() == [8, 9, 10] and p['ids'][1].tolist() == [11, 12, 13]
)");
    EXPECT_EQ(load("particles.npy", "Particle")->bytes, ramp(particleType(), {2}).bytes);
    EXPECT_EQ(sandbox.read("particles.csv"),
              "index,tag,position.x,position.y,position.z,ids[0],ids[1],ids[2]\n0,0,1,2,3,4,5,6\n");
    EXPECT_THAT(saveBuffer(sandbox.path("no/folder.npy"), ramp(particleType(), {1})), FailsWith("cannot be written"));
}

TEST_F(BufferFiles, DamagedNpyFilesAreReadWholeOrRefused)
{
    const QByteArray sound = encodeNpy(ramp(particleType(), {2, 2})).join();
    QRandomGenerator random(3);
    int refused = 0;
    for (int round = 0; round < 2000; ++round) {
        QByteArray file = sound;
        for (int edit = random.bounded(1, 4); edit > 0; --edit)
            file[random.bounded(250)] = "0123456789()[]',-TV<> "[random.bounded(22)];
        if (const Expected<Buffer> buffer = decodeNpy(round % 5 ? file : file.left(round / 5), particleType()))
            EXPECT_EQ(buffer->bytes.size(), productOf(buffer->shape) * 48);
        else
            ++refused;
    }
    EXPECT_GT(refused, 1000);
}

TEST_F(BufferFiles, PicturesTakeTheTypeAndOrderThatAreAskedFor)
{
    const Buffer pixels{
        .type = *builtInType("uchar4"), .shape = {1, 2}, .bytes = QByteArray::fromHex("ff3300ff 33333300")};
    ASSERT_TRUE(saveBuffer(sandbox.path("p.PNG"), pixels));
    EXPECT_EQ(load("p.PNG", "uchar4")->shape, pixels.shape);
    EXPECT_EQ(numbers("p.PNG", "int4"), "255 51 0 255 51 51 51 0");
    EXPECT_EQ(numbers("p.PNG", "float3"), "1 0.2 0 0.2 0.2 0.2");
    EXPECT_TRUE(numbers("p.PNG", "uchar").endsWith(" 51"));
    const ImageFormat format{"bgra", "unorm_int16"};
    EXPECT_EQ(numbersIn(*loadBuffer(sandbox.path("p.PNG"), format.pixelType(), format)),
              "0 13107 65535 65535 13107 13107 13107 0");

    sandbox.write("cut.png", sandbox.read("p.PNG").left(45));
    EXPECT_THAT(load("cut.png", "uchar"), FailsWith("damaged"));
    EXPECT_THAT(saveBuffer(sandbox.path("line.png"), ramp(pixels.type, {4})), FailsWith("two-dimensional"));
}

TEST_F(BufferFiles, AJpegIsRead)
{
    const Expected<Buffer> orange = loadBuffer(sourcePath("tests/data/pictures/orange.jpg"), *builtInType("uchar4"));
    ASSERT_TRUE(orange);
    EXPECT_EQ(orange->shape, (QList<qint64>{8, 4}));
    const std::array expected{240, 128, 16, 255};
    for (size_t lane = 0; lane < expected.size(); ++lane)
        EXPECT_NEAR(quint8(orange->element(31)[lane]), expected[lane], 2);
}

} // namespace
} // namespace kiln::test
