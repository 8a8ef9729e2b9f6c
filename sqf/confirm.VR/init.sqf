CONFIRM_order pushBack "init";
