#include "core/targets/chips.h"

namespace kiln {
namespace {

QList<Chip> makeChipTable()
{
    const auto amd = [](const char *name, const QString &products, const WaveRoom &room) {
        return Chip{Vendor::Amd, name, products.split(", "), 1024, room.localKibibytes, room};
    };
    const auto intel = [](const char *name, const QString &products, qint64 group, qint64 local,
                          const QStringList &lacks) {
        return Chip{Vendor::Intel, name, products.split(", "), group, local, {}, lacks};
    };
    const auto nvidia = [](const char *name, const QString &products, qint64 warps, qint64 local, qint64 groups) {
        return Chip{Vendor::Nvidia, name, products.split(", "), 1024, 48, {warps, 2048, 8, local, groups}};
    };
    const WaveRoom gcn1{10, 256, 4, 32};
    const WaveRoom gcn{10, 256, 4, 64};
    const WaveRoom cdna2{8, 512, 8, 64};
    const WaveRoom rdna1{20, 1024, 8, 64};
    const WaveRoom rdna2{16, 1024, 16, 64};
    const QStringList doubles{"cl_khr_fp64", "__opencl_c_fp64"};
    const QStringList doublesAndPipes = doubles + QStringList{"__opencl_c_pipes"};
    const QStringList imagesAndPipes{"__opencl_c_images", "__opencl_c_read_write_images", "__opencl_c_3d_image_writes",
                                     "cl_khr_3d_image_writes", "__opencl_c_pipes"};
    // clang-format off
    return {
        amd("gfx1030", "Radeon RX 6800, Radeon RX 6800 XT, Radeon RX 6900 XT, Radeon RX 6950 XT, Radeon Pro W6800", rdna2),
        amd("gfx1031", "Radeon RX 6700 XT, Radeon RX 6700, Radeon RX 6750 XT", rdna2),
        amd("gfx1032", "Radeon RX 6600, Radeon RX 6600 XT, Radeon RX 6650 XT", rdna2),
        amd("gfx1033", "Steam Deck", rdna2),
        amd("gfx1034", "Radeon RX 6500 XT, Radeon RX 6400", rdna2),
        amd("gfx1035", "Radeon 680M, Radeon 660M", rdna2),
        amd("gfx1100", "Radeon RX 7900 XTX, Radeon RX 7900 XT, Radeon RX 7900 GRE, Radeon Pro W7900", rdna2),
        amd("gfx1101", "Radeon RX 7800 XT, Radeon RX 7700 XT", rdna2),
        amd("gfx1102", "Radeon RX 7600, Radeon RX 7600 XT", rdna2),
        amd("gfx1103", "Radeon 780M, Radeon 760M", rdna2),
        amd("gfx1010", "Radeon RX 5700 XT, Radeon RX 5700, Radeon RX 5600 XT", rdna1),
        amd("gfx1012", "Radeon RX 5500 XT", rdna1),
        amd("gfx90a", "Instinct MI250, Instinct MI250X, Instinct MI210", cdna2),
        amd("gfx908", "Instinct MI100", gcn),
        amd("gfx906", "Radeon VII, Instinct MI50, Instinct MI60", gcn),
        amd("gfx90c", "Ryzen 7 5700G, Ryzen 5 5600G, Ryzen 7 4800U", gcn),
        amd("gfx900", "Radeon RX Vega 64, Radeon RX Vega 56, Instinct MI25", gcn),
        amd("gfx803", "Radeon RX 580, Radeon RX 590, Radeon RX 570, Radeon RX 480, Radeon R9 Fury", gcn),
        amd("gfx701", "Radeon R9 290, Radeon R9 290X, FirePro W9100", gcn),
        amd("gfx600", "Radeon HD 7970, Radeon R9 280X", gcn1),

        intel("dg2-g10", "Arc A770, Arc A750, Arc A580", 1024, 64, doublesAndPipes),
        intel("dg2-g11", "Arc A380, Arc A310", 1024, 64, doublesAndPipes),
        intel("pvc", "Data Center GPU Max 1550, Data Center GPU Max 1100", 1024, 128, imagesAndPipes),
        intel("tgllp", "Iris Xe, Core i7-1165G7, Core i5-1135G7", 512, 64, doublesAndPipes),
        intel("adl-s", "UHD Graphics 770, Core i9-12900K, Core i7-12700", 512, 64, doublesAndPipes),
        intel("adl-p", "Core i7-1260P, Core i7-12700H, Core i5-1235U", 512, 64, doublesAndPipes),
        intel("dg1", "Iris Xe MAX", 512, 64, doublesAndPipes),
        intel("icllp", "Iris Plus G7, Core i7-1065G7", 256, 64, doubles),
        intel("cfl", "UHD Graphics 630, Core i7-8700", 256, 64, {}),
        intel("kbl", "HD Graphics 620, UHD Graphics 620, HD Graphics 630", 256, 64, {}),
        intel("skl", "HD Graphics 530, HD Graphics 520", 256, 64, {}),

        nvidia("sm_89", "GeForce RTX 4090, GeForce RTX 4080, GeForce RTX 4070, GeForce RTX 4060, L4, L40", 48, 100, 24),
        nvidia("sm_120", "GeForce RTX 5090, GeForce RTX 5080, GeForce RTX 5070, GeForce RTX 5060", 48, 100, 24),
        nvidia("sm_100", "B200, B100", 64, 228, 32),
        nvidia("sm_90", "H100, H200", 64, 228, 32),
        nvidia("sm_86", "GeForce RTX 3080, GeForce RTX 3090, GeForce RTX 3070, GeForce RTX 3060, RTX A6000, A10, A40", 48, 100, 16),
        nvidia("sm_80", "A100, A30", 64, 164, 32),
        nvidia("sm_75", "GeForce RTX 2080, GeForce RTX 2070, GeForce RTX 2060, GeForce GTX 1660, GeForce GTX 1650, T4", 32, 64, 16),
        nvidia("sm_70", "V100, Titan V", 64, 96, 32),
        nvidia("sm_61", "GeForce GTX 1080, GeForce GTX 1070, GeForce GTX 1060, GeForce GTX 1050", 64, 96, 32),
        nvidia("sm_52", "GeForce GTX 980, GeForce GTX 970, GeForce GTX 960", 64, 96, 32),

        {Vendor::SpirV, {}, {"SPIR-V"}},
    };
    // clang-format on
}

} // namespace

QString keyOf(Vendor vendor)
{
    return QStringList{"amd", "intel", "nvidia", "spirv"}.value(int(vendor));
}

QString Chip::id() const
{
    return architecture.isEmpty() ? keyOf(vendor) : keyOf(vendor) + ':' + architecture;
}

const QList<Chip> &chipTable()
{
    static const QList<Chip> table = makeChipTable();
    return table;
}

} // namespace kiln
