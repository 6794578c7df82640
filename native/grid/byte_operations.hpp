// Two of Highway's operations. In WebAssembly its release 1.0 takes their bytes one by one, which
// slows a search several times.
//
// It has no include guard, since a kernel includes it once for each target.
HWY_BEFORE_NAMESPACE();
namespace puzzlesat::native::HWY_NAMESPACE {

// Each byte of `places` is below 16, and picks a byte from the same 16 bytes of `table`.
template <class Vector>
HWY_INLINE Vector look_up_bytes(Vector table, Vector places) {
#if HWY_TARGET == HWY_WASM
  return {wasm_i8x16_swizzle(table.raw, places.raw)};
#else
  return hwy::HWY_NAMESPACE::TableLookupBytes(table, places);
#endif
}

// For lanes of one or two bytes.
template <class Vector>
HWY_INLINE Vector count_bits_in_lanes(Vector v) {
#if HWY_TARGET == HWY_WASM
  const v128_t in_bytes = wasm_i8x16_popcnt(v.raw);
  if constexpr (sizeof(hwy::HWY_NAMESPACE::TFromV<Vector>) == 1) return {in_bytes};
  return {wasm_u16x8_extadd_pairwise_u8x16(in_bytes)};
#else
  return hwy::HWY_NAMESPACE::PopulationCount(v);
#endif
}

}  // namespace puzzlesat::native::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
