import assert from "node:assert/strict";
import { test } from "node:test";
import { isNewVersion } from "../../module/features/self-check/versions.mjs";

const TESTED = ["0.18.22", "1.0.0-alpha"];

test("a version after either tested one is new", () => {
  for (const version of ["0.18.23", "0.18.100", "0.18.23-beta", "0.19.0", "1.0.0-alpha.2", "1.0.0", "10.0.0"]) {
    assert.equal(isNewVersion(version, TESTED), true, version);
  }
});

test("a tested version is not new, nor is one before them all", () => {
  for (const version of [...TESTED, "0.18.21", "0.18.3", "0.18.22-beta", "0.9.99"]) {
    assert.equal(isNewVersion(version, TESTED), false, version);
  }
});

test("a release and its other pre-releases are new beside a tested alpha alone", () => {
  assert.equal(isNewVersion("1.0.0", ["1.0.0-alpha"]), true);
  assert.equal(isNewVersion("1.0.0-beta", ["1.0.0-alpha"]), true);
  assert.equal(isNewVersion("0.18.23", ["1.0.0-alpha"]), false);
});
