"""DeBERTa-v3 as an int8 ONNX graph, built from its published weights so that no PyTorch is needed.

The graph reads one unpadded sequence. Activations are quantised per call, so a batch would make
one pair's result depend on its neighbours.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from engine.grading.deberta import EPSILON, HEAD_WIDTH, LAYERS, Floats

Weights = Callable[[str], Floats]

WEIGHT_LIMIT = 63  # seven bits: with eight, processors without VNNI overflow


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        output = f"value{len(self.nodes)}"
        self.nodes.append(onnx.helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, array: NDArray[Any]) -> str:
        self.constants.append(onnx.numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def parameters(self, name: str) -> tuple[Floats, Floats]:
        return self.weights(f"{name}.weight"), self.weights(f"{name}.bias")

    def dense(self, x: str, name: str) -> str:
        weight, bias = self.parameters(name)
        scale = abs(weight).max(axis=1) / WEIGHT_LIMIT
        rounded = np.rint(weight / scale[:, None]).astype(np.int8).T
        return self.op("DynamicQuantizeMatMul", x, rounded, scale, "", bias, domain="com.microsoft")

    def exact_dense(self, x: str, name: str) -> str:
        return self.op("Gemm", x, *self.parameters(name), transB=1)

    def normalise(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, *self.parameters(name), epsilon=EPSILON)

    def heads(self, x: str) -> str:
        return self.op("Transpose", self.op("Reshape", x, np.array([0, -1, HEAD_WIDTH])), perm=[1, 0, 2])

    def match(self, left: str, right: str) -> str:
        scale = (3 * HEAD_WIDTH) ** -0.5
        return self.op("FusedMatMul", left, right, transB=1, alpha=scale, domain="com.microsoft")

    def match_positions(self, content: str, positions: Floats, projection: str, order: str) -> str:
        weight, bias = self.parameters(projection)
        table = (positions @ weight.T + bias).reshape(len(positions), -1, HEAD_WIDTH).transpose(1, 0, 2)
        scores = self.match(content, self.op("Gather", table, "buckets", axis=1))
        return self.op("GatherElements", scores, order, axis=2)

    def first_token(self, x: str) -> str:
        return self.op("Gather", x, np.array([0]))

    def layer(self, x: str, positions: Floats, name: str, is_last: bool) -> str:
        projections = [f"{name}.attention.self.{part}_proj" for part in ("query", "key", "value")]
        query, key, value = (self.heads(self.dense(x, projection)) for projection in projections)
        to_position = self.match_positions(query, positions, projections[1], "ahead")
        from_position = self.match_positions(key, positions, projections[0], "behind")
        scores = self.op("Add", self.match(query, key), to_position)
        scores = self.op("Add", scores, self.op("Transpose", from_position, perm=[0, 2, 1]))
        mixed = self.op("MatMul", self.op("Softmax", scores), value)
        mixed = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1]))
        if is_last:  # the classifier reads nothing else
            x, mixed = self.first_token(x), self.first_token(mixed)
        x = self.op("Add", x, self.dense(mixed, f"{name}.attention.output.dense"))
        x = self.normalise(x, f"{name}.attention.output.LayerNorm")
        wide = self.op("Gelu", self.dense(x, f"{name}.intermediate.dense"))
        x = self.op("Add", x, self.dense(wide, f"{name}.output.dense"))
        return self.normalise(x, f"{name}.output.LayerNorm")


def build_graph(published: Weights, adapter: Mapping[str, NDArray[Any]]) -> bytes:
    def weights(name: str) -> Floats:
        if f"{name}.up" not in adapter:
            return published(name)
        up, down = (adapter[f"{name}.{half}"].astype(np.float32) for half in ("up", "down"))
        adapted: Floats = published(name) + up @ down
        return adapted

    graph = _Graph(weights)
    positions = weights("deberta.encoder.rel_embeddings.weight")
    gain, shift = graph.parameters("deberta.encoder.LayerNorm")
    centred = positions - positions.mean(axis=1, keepdims=True)
    positions = centred / np.sqrt(centred.var(axis=1, keepdims=True) + EPSILON) * gain + shift

    x = graph.normalise("words", "deberta.embeddings.LayerNorm")
    for index in range(LAYERS):
        x = graph.layer(x, positions, f"deberta.encoder.layer.{index}", is_last=index == LAYERS - 1)
    pooled = graph.op("Gelu", graph.exact_dense(x, "pooler.dense"))
    logits = graph.exact_dense(pooled, "classifier")

    declare, kinds = onnx.helper.make_tensor_value_info, onnx.TensorProto
    inputs = [
        declare("words", kinds.FLOAT, [None, positions.shape[1]]),
        declare("buckets", kinds.INT64, [None]),
    ]
    inputs += [declare(name, kinds.INT64, [None, None, None]) for name in ("ahead", "behind")]
    outputs = [declare(logits, kinds.FLOAT, None)]
    model = onnx.helper.make_model(
        onnx.helper.make_graph(graph.nodes, "deberta", inputs, outputs, graph.constants),
        opset_imports=[onnx.helper.make_opsetid("", 20), onnx.helper.make_opsetid("com.microsoft", 1)],
        ir_version=10,
    )
    serialised: bytes = model.SerializeToString()
    return serialised
