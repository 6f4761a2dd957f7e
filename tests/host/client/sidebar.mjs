/** The sidebar, which can be closed or turned to another tab. Unlike Foundry's, it starts open. */

import { Hooks } from "./core.mjs";

const element = document.querySelector("#sidebar");

export const sidebar = {
  expanded: true,
  tabGroups: { primary: "chat" },

  toggleExpanded(expanded = !this.expanded) {
    this.expanded = expanded;
    element.classList.toggle("closed", !expanded);
    element.querySelector("#collapse").ariaExpanded = expanded;
    Hooks.callAll("collapseSidebar", this, !expanded);
  },

  changeTab(tab, group) {
    this.tabGroups[group] = tab;
    element.querySelector("#chat-log").hidden = tab !== "chat";
    Hooks.callAll("changeSidebarTab", { tabName: tab });
  },
};

element.querySelector("#collapse").onclick = () => sidebar.toggleExpanded();
