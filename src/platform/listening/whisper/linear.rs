//! Multiplying by a matrix of weights, which is nearly all of Whisper's time.

use candle_core::quantized::{GgmlDType, QMatMul, QTensor};
use candle_core::{Module, Result, Tensor};

/// candle's fastest code takes rows so many at a time.
const TILE: usize = 16;

pub struct Linear {
    weights: QMatMul,
    outputs: usize,
    bias: Option<Tensor>,
}

impl Linear {
    pub fn new(weights: Tensor, bias: Option<Tensor>) -> Result<Self> {
        let outputs = weights.dim(0)?;
        let padded = weights.pad_with_zeros(0, 0, outputs.next_multiple_of(TILE) - outputs)?;
        let weights = QMatMul::from_qtensor(QTensor::quantize(&padded, fastest_form())?)?;
        Ok(Self { weights, outputs, bias })
    }

    pub fn rows(&self, indices: &Tensor) -> Result<Tensor> {
        self.weights.embedding(indices)
    }
}

impl Module for Linear {
    fn forward(&self, rows: &Tensor) -> Result<Tensor> {
        let product = self.weights.forward(&rows.contiguous()?)?.narrow(1, 0, self.outputs)?;
        self.bias.iter().try_fold(product, |product, bias| product.broadcast_add(bias))
    }
}

/// A step of the search mostly waits for memory, so a weight is best kept in one byte. But without
/// instructions for multiplying bytes, that takes twice as long.
fn fastest_form() -> GgmlDType {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512vnni") || is_x86_feature_detected!("avxvnni") {
        return GgmlDType::Q8_0;
    }
    GgmlDType::F32
}
